<!-- The top edge of a panel, which drags to set its height. -->
<script lang="ts">
  import { clamp } from '../../engine/numbers.ts';
  import { arrowSteps, follow } from './drag.ts';

  let { label, heightPx = $bindable(), maxPx }: { label: string; heightPx: number; maxPx: number } = $props();
  const KEY_STEP_PX = 10;
  const resize = (toPx: number): void => void (heightPx = Math.round(clamp(toPx, 0, maxPx)));

  function onpointerdown(down: PointerEvent): void {
    const fromPx = heightPx;
    follow(down, { move: (_event, _dxPx, dyPx) => resize(fromPx - dyPx) });
  }

  function onkeydown(event: KeyboardEvent): void {
    if (!arrowSteps(event)) return;
    event.preventDefault();
    resize(heightPx + arrowSteps(event) * KEY_STEP_PX);
  }
</script>

<div
  role="slider"
  tabindex="0"
  aria-label={label}
  aria-orientation="vertical"
  aria-valuemin={0}
  aria-valuemax={maxPx}
  aria-valuenow={heightPx}
  {onpointerdown}
  {onkeydown}
></div>

<style>
  div {
    position: relative;
    z-index: 2;
    flex: none;
    height: 1px;
    background: var(--line);
    outline-offset: 0;
    cursor: ns-resize;
    touch-action: none;
  }

  div::before {
    content: '';
    position: absolute;
    inset: -3px 0;
  }

  div:hover {
    background: var(--accent);
  }
</style>
