<script lang="ts">
  import { cssImage } from '../../svg.ts';
  import { flatQuarter, placed, SLAB } from '../layout.ts';
  import { FIELDS, QUARTERS, type Scene } from '../scene.ts';
  import { GRAIN_SVG } from '../sky.ts';
  import Field from './Field.svelte';

  const { scene }: { scene: Scene } = $props();
  const grain = cssImage(GRAIN_SVG);
</script>

<div class="slab" data-role="slab" style={placed(SLAB)}>
  <div class="grain" style:background-image={grain}></div>
  {#each QUARTERS as quarter, index (quarter)}
    <div
      class="quarter"
      data-role="quarter-{quarter}"
      style={placed(flatQuarter(index), SLAB)}
      style:color="var(--{quarter}-jan)"
    ></div>
  {/each}
  <div class="divider" style:top="28px"></div>
  <div class="divider" style:bottom="28px" style:rotate="180deg"></div>
  {#each FIELDS as field (field)}<Field {scene} {field} />{/each}
</div>

<style>
  div {
    position: absolute;
  }

  .slab {
    --aura: var(--slab-edge, transparent);
    border-radius: var(--slab-radius);
    background: radial-gradient(70% 70% at 50% 50%, rgb(from var(--black-glow) r g b / 7%), transparent)
      var(--surface-colour);
    box-shadow:
      0 0 0 1px var(--aura),
      0 0 var(--glow-large) var(--aura),
      inset 0 0 var(--slab-inner-glow) rgb(from var(--cyan) r g b / 9%),
      0 0 var(--slab-halo) rgb(from var(--cyan) r g b / var(--slab-halo-opacity)),
      0 var(--slab-shadow-drop) var(--slab-shadow-blur) rgb(0 0 0 / var(--slab-shadow-opacity));
    transform: perspective(var(--slab-perspective)) rotateX(var(--slab-tilt));
    transform-origin: 50% 100%;
  }

  .slab::before {
    content: '';
    position: absolute;
    inset: 0;
    border: var(--slab-border) solid var(--slab-edge, rgb(from var(--cyan-dim) r g b / 70%));
    border-top-color: var(--slab-edge, var(--cyan));
    border-radius: inherit;
  }

  /* The slab's thickness, seen from the front. */
  .slab::after {
    content: '';
    position: absolute;
    inset: 100% 2px auto;
    height: 8px;
    border-bottom: 1px solid rgb(from var(--cyan-dim) r g b / 35%);
    border-radius: 0 0 6px 6px;
    background: linear-gradient(rgb(from var(--cyan-dim) r g b / 22%), transparent) var(--void-colour);
  }

  .grain {
    inset: 0;
    opacity: var(--slab-grain);
  }

  .quarter {
    border-radius: 3px;
    background: currentColor;
    opacity: calc(
      var(--underlay-opacity) + (var(--underlay-peak) - var(--underlay-opacity)) * var(--pulse, 0)
    );
  }

  .divider {
    left: calc(50% - var(--divider-width) / 2);
    width: var(--divider-width);
    height: 196px;
    border-radius: var(--divider-width);
    background: linear-gradient(var(--cyan), var(--magenta));
    box-shadow:
      0 -2px var(--glow-small) rgb(from var(--cyan) r g b / 50%),
      0 2px var(--glow-medium) rgb(from var(--magenta) r g b / 60%);
  }
</style>
