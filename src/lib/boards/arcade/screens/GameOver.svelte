<script lang="ts">
  import { place, placed } from '../layout.ts';
  import NeonButton from '../NeonButton.svelte';
  import { SIDE_NAMES, SIDES, type Scene, type Side } from '../scene.ts';

  const { scene, winner }: { scene: Scene; winner: Side } = $props();
  const isDoubled = $derived(scene.bredouille === winner);
  const card = place('verdict');
</script>

<section data-role="verdict" aria-label="Result" style={placed(card)}>
  <strong>{SIDE_NAMES[winner]} wins</strong>
  {#each SIDES as side (side)}
    {const total = $derived(scene.holes[side] * (isDoubled && side === winner ? 2 : 1))}
    <div class={{ winner: side === winner }} style={placed(place(`score-${side}`), card)}>
      {#if side === winner}<i data-role="sunburst"></i>{/if}
      <b data-role="score-{side}" role="img" aria-label="{total} holes" style:--total={total}></b>
      <span>{SIDE_NAMES[side]}</span>
      {#if isDoubled && side === winner}<em data-role="times-two">× 2</em>{/if}
    </div>
  {/each}
</section>
<NeonButton role="quit" label="Quit" />
<NeonButton role="again" label="Rejouer" primary />

<style>
  section {
    position: absolute;
    box-sizing: border-box;
    overflow: clip;
    padding-top: 38px;
    border-radius: 18px;
    background: linear-gradient(rgb(from var(--gold) r g b / 9%), transparent 40%)
      rgb(from var(--surface-colour) r g b / 96%);
    box-shadow:
      0 0 0 1px rgb(from var(--gold-dim) r g b / 60%),
      0 0 var(--glow-large) rgb(from var(--gold) r g b / 14%),
      0 24px 60px #000000c0;
    text-align: center;
  }

  section::after {
    content: '';
    position: absolute;
    inset: 140px 50% 56px auto;
    width: 1px;
    background: linear-gradient(transparent, rgb(255 255 255 / 22%), transparent);
  }

  strong {
    font: 800 30px var(--display-font);
    letter-spacing: 0.06em;
    text-transform: uppercase;
  }

  div {
    position: absolute;
    margin-top: 20px;
  }

  /* A counter rounds `--count` to a whole number while it runs. */
  b {
    position: relative;
    display: block;
    color: rgb(from var(--white-player) r g b / 60%);
    counter-reset: holes calc(var(--count, var(--total)));
    font: 400 60px / 120px var(--number-font);
  }

  b::before {
    content: counter(holes);
  }

  i {
    position: absolute;
    inset: -110px;
    background:
      radial-gradient(closest-side, rgb(from var(--gold) r g b / 26%), transparent 70%),
      repeating-conic-gradient(
        rgb(from var(--gold) r g b / 30%) 0 6deg,
        transparent 8deg 18deg,
        rgb(from var(--gold) r g b / 30%) 20deg
      );
    mask: radial-gradient(closest-side, #00000060 20%, #000000 45%, transparent);
  }

  .winner b {
    color: var(--gold);
    text-shadow: 0 0 var(--glow-small) rgb(from var(--gold) r g b / 60%);
  }

  span {
    display: block;
    margin-top: 34px;
    color: rgb(from var(--white-player) r g b / 75%);
    letter-spacing: 0.2em;
    text-transform: uppercase;
  }

  em {
    position: absolute;
    top: -36px;
    left: 118px;
    padding: 0 12px;
    border: 1.5px solid;
    border-radius: 10px;
    background: var(--void-colour);
    box-shadow: 0 0 var(--glow-medium) rgb(from var(--magenta) r g b / 60%);
    color: var(--magenta);
    font: 400 34px var(--number-font);
    word-spacing: -0.3em;
    text-shadow: 0 0 var(--glow-medium) var(--magenta);
    white-space: nowrap;
  }
</style>
