<!-- Marbles are round from every side, so they stand upright in front of the tilted slab. -->
<script lang="ts">
  import type { Values } from '../../../index.ts';
  import { checkerPlace, checkerRoles, placed } from '../layout.ts';
  import { stackOn, type Scene } from '../scene.ts';

  const { scene, values }: { scene: Scene; values: Values } = $props();
</script>

{#each checkerRoles(scene) as { role, field, level } (role)}
  {const { side, count } = $derived(stackOn(scene, field))}
  {const standing = $derived(scene.lifted === field ? count - 1 : count)}
  <div
    class={[side, { haloed: level === 1 || level >= standing, lifted: level > standing }]}
    data-role={role}
    aria-hidden="true"
    style={placed(checkerPlace(field, level, values))}
  >
    {#if level === standing && level > 1}<b>{level}</b>{/if}
  </div>
{/each}

<style>
  div {
    position: absolute;
    border-radius: 50%;
    background:
      radial-gradient(18% 12% at calc(var(--light-x) - 2%) calc(var(--light-y) - 8%), #ffffffc0, transparent),
      radial-gradient(38% 20% at 62% 86%, rgb(from var(--halo) r g b / 65%), transparent),
      radial-gradient(80% 80% at var(--light-x) var(--light-y), var(--stops));
    box-shadow:
      inset 0 0 0 1px rgb(from var(--halo) r g b / 60%),
      0 0 3px 1px #000000a0;
  }

  .white {
    --halo: var(--white-glow);
    --stops:
      var(--white-marble0), var(--white-marble40) 40%, var(--white-marble70) 70%, var(--white-marble100);
  }

  .black {
    --halo: var(--black-glow);
    --stops:
      var(--black-marble0), var(--black-marble40) 40%, var(--black-marble70) 70%, var(--black-marble100);
  }

  /* Only the foot and the top of a stack glow: fifteen halos would add up to a glare. */
  .haloed {
    box-shadow:
      inset 0 0 0 1px rgb(from var(--halo) r g b / 70%),
      0 0 2px #000000a0,
      0 0 var(--inner-halo) rgb(from var(--halo) r g b / 60%),
      0 0 var(--outer-halo) rgb(from var(--halo) r g b / 35%);
  }

  .lifted {
    z-index: 1;
  }

  b {
    position: absolute;
    right: -5px;
    bottom: -3px;
    min-width: 18px;
    border-radius: 10px;
    background: rgb(from var(--void-colour) r g b / 92%);
    box-shadow: 0 0 0 1px var(--gold-dim);
    color: var(--gold);
    font: 400 12px / 18px var(--number-font);
    text-align: center;
  }
</style>
