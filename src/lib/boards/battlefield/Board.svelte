<script lang="ts">
  import type { BoardProps } from '../board.ts';
  import { campsAfter, readStart } from './scene.ts';
  import { tuningOf } from './tuning.ts';
  import WarMap from './WarMap.svelte';

  const { scenario, run, events }: BoardProps = $props();
  const start = $derived(readStart(scenario));
</script>

<WarMap camps={campsAfter(start.camps, events)} maxTrims={tuningOf(run.values).maxTrims} />
