<script lang="ts">
  import type { BoardProps } from '../board.ts';
  import { sceneAfter } from './scene.ts';
  import Table from './Table.svelte';
  import Verdict from './Verdict.svelte';

  const { scenario, events }: BoardProps = $props();
  const scene = $derived(sceneAfter(scenario.start, events));
</script>

<Table {scene}>
  {#if scene.result}<Verdict result={scene.result} />{/if}
</Table>
