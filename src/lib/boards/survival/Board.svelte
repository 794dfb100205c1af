<script lang="ts">
  import type { BoardProps } from '../board.ts';
  import { cameraTransform, sceneAfter } from '../patched-scene.ts';
  import Farm from './Farm.svelte';
  import { FARM } from './scene.ts';

  const { scenario, run, timeMs, events }: BoardProps = $props();
  const scene = $derived(sceneAfter(FARM, scenario.start, events));
</script>

<Farm {scene} camera={cameraTransform(run.instant(timeMs).camera)} inert />
