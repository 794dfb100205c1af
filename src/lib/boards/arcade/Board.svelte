<script lang="ts">
  import type { BoardProps } from '../board.ts';
  import { cameraTransform, sceneAfter } from '../patched-scene.ts';
  import { TRICTRAC } from './scene.ts';
  import Screen from './Screen.svelte';

  const { scenario, run, timeMs, events }: BoardProps = $props();
  const scene = $derived(sceneAfter(TRICTRAC, scenario.start, events));
</script>

<Screen {scene} values={run.values} camera={cameraTransform(run.instant(timeMs).camera)} inert />
