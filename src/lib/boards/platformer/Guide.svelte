<!-- Makes plain what cannot be seen: each favour along the flame's path, or where the camera aims. -->
<script lang="ts">
  import type { Camera } from '../../index.ts';
  import { focusOf } from './game/camera.ts';
  import { LEVEL, VIEW } from './game/level.ts';
  import type { Stepped } from './game/step.ts';
  import type { Tuning } from './tuning.ts';

  const FAVOURS = {
    coyote: 'Coyote jump',
    buffer: 'Buffered jump',
    nudge: 'Corner nudge',
    release: 'Jump released',
  };

  interface Props {
    kind: 'path' | 'camera';
    /** Up to the step on show. */
    steps: Stepped[];
    camera: Camera;
    tuning: Tuning;
  }

  const { kind, steps, camera, tuning }: Props = $props();
  const now = $derived(steps.at(-1)!.world);
  const focus = $derived(focusOf(now, tuning));
  const middle = $derived({
    x: camera.x + VIEW.width / 2 / camera.zoom,
    y: camera.y + VIEW.height / 2 / camera.zoom,
  });
</script>

<svg {...LEVEL} aria-hidden="true">
  {#if kind === 'path'}
    <path class="dots" d={steps.map(({ world }) => `M${world.x} ${world.y}h0`).join('')} />
    {#each steps as { favours }, index (index)}
      {#each favours as favour (favour)}
        <g transform="translate({steps[index - 1]!.world.x} {steps[index - 1]!.world.y})">
          <circle r="8" />
          <path d="M0 8v22" />
          <text y="50">{FAVOURS[favour]}</text>
        </g>
      {/each}
    {/each}
  {:else}
    <path stroke-dasharray="3 6" d="M{now.x} {focus.y}H{focus.x}L{middle.x} {middle.y}" />
    <circle cx={focus.x} cy={focus.y} r="8" />
    <text x={focus.x} y={focus.y - 18}>Aim</text>
    <path
      transform="translate({middle.x} {middle.y})"
      d="M-9 0H9M0-9V9M-150-60v-24h24M150-60v-24h-24M-150 60v24h24M150 60v24h-24"
    />
    <text x={middle.x} y={middle.y - 92}>Camera</text>
  {/if}
</svg>

<style>
  svg {
    position: absolute;
    fill: none;
    stroke: #7fd6c8;
    stroke-width: 2;
    stroke-linecap: round;
  }

  .dots {
    stroke-width: 3.5;
    opacity: 0.7;
  }

  text {
    fill: #a9e8de;
    stroke: #04050a;
    stroke-width: 6;
    stroke-linejoin: round;
    paint-order: stroke;
    text-anchor: middle;
    font:
      600 20px Outfit,
      system-ui,
      sans-serif;
  }
</style>
