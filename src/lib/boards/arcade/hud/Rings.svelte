<script lang="ts">
  import { HOLES_TO_WIN, POINTS_PER_HOLE, type Side } from '../scene.ts';

  const { side, active, holes, points }: { side: Side; active: boolean; holes: number; points: number } =
    $props();
</script>

<div class="rings" style:--core="var(--{side}-player)" style:--halo="var(--{side}-glow)">
  <svg viewBox="-82 -82 164 164" aria-hidden="true">
    <circle class="core" r="50" />
    {#each { length: HOLES_TO_WIN }, index (index)}
      <circle class="segment" r="74" pathLength={HOLES_TO_WIN} stroke-dashoffset={-index - 0.09} />
    {/each}
    <g data-role="holes-{side}">
      {#each { length: Math.min(holes, HOLES_TO_WIN) }, index (index)}
        <circle
          class="segment won"
          data-role="hole-{side}-{index + 1}"
          r="74"
          pathLength={HOLES_TO_WIN}
          stroke-dashoffset={-index - 0.09}
        />
      {/each}
    </g>
    <circle class="track" r="60" />
    <circle
      class={['track', 'points', { active }]}
      data-role="points-{side}"
      r="60"
      pathLength={POINTS_PER_HOLE}
      style:--scored={points}
    />
  </svg>
  <b>{holes}</b>
  <span>{holes === 1 ? 'trou' : 'trous'}</span>
</div>

<style>
  .rings {
    position: relative;
    display: grid;
    place-content: center;
    justify-self: center;
    width: 164px;
    height: 164px;
    text-align: center;
  }

  svg {
    position: absolute;
    inset: 0;
    overflow: visible;
    fill: none;
    rotate: -90deg;
  }

  .core {
    fill: rgb(from var(--core) r g b / 14%);
    stroke: rgb(from var(--halo) r g b / 30%);
  }

  .segment {
    stroke: rgb(from var(--gold-dim) r g b / 16%);
    stroke-dasharray: 0.82 11.18;
    stroke-width: var(--holes-ring);
  }

  g {
    filter: drop-shadow(0 0 4px rgb(from var(--gold) r g b / 70%));
  }

  .won {
    stroke: color-mix(in srgb, var(--gold), white calc(100% * var(--flare, 0)));
    stroke-width: calc(var(--holes-ring) * (1 + var(--flare, 0)));
  }

  .track {
    stroke: rgb(255 255 255 / 8%);
    stroke-width: var(--points-ring);
  }

  .points {
    color: var(--magenta);
    filter: drop-shadow(0 0 3px currentColor);
    stroke: currentColor;
    stroke-dasharray: var(--points, var(--scored)) 12;
  }

  .active {
    color: var(--cyan);
  }

  b {
    position: relative;
    color: var(--gold);
    font: 400 44px / 1 var(--number-font);
  }

  span {
    position: relative;
    color: rgb(from var(--white-player) r g b / 70%);
    font-size: 11px;
    letter-spacing: 0.16em;
    text-transform: uppercase;
  }
</style>
