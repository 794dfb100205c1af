<!-- One system on the workbench. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import AssetDrop from '../assets/AssetDrop.svelte';
  import type { Bench } from '../bench.svelte.ts';
  import Splitter from '../controls/Splitter.svelte';
  import Plots from '../plots/Plots.svelte';
  import { Remembered } from '../shell/remembered.svelte.ts';
  import Timeline from '../timeline/Timeline.svelte';
  import PreviewControls from '../transport/PreviewControls.svelte';
  import TransportBar from '../transport/TransportBar.svelte';
  import { keepAddress } from './keep-address.svelte.ts';
  import SidePanel from './SidePanel.svelte';
  import Stage from './Stage.svelte';
  import TopBar from './TopBar.svelte';

  let { bench, onnews, notices }: { bench: Bench; onnews: (message: string) => void; notices: Snippet } =
    $props();
  const timeline = new Remembered<number>('timeline-height', 182);
  const plots = new Remembered<number>('plots-height', 196);

  keepAddress(() => bench);
  $effect(() => {
    const { transport } = bench;
    return () => transport.pause();
  });
</script>

<main>
  <h1 class="visually-hidden">{bench.desk.file.value.title}</h1>
  <TopBar {bench} {onnews} />
  <Stage {bench} {notices} />
  {#if bench.mode === 'scrub'}
    <Splitter label="Height of the timeline" maxPx={600} bind:heightPx={timeline.value} />
    <div class="transport">
      <TransportBar transport={bench.transport}><PreviewControls {bench} /></TransportBar>
    </div>
    <div class="panel" style:flex-basis="{timeline.value}px"><Timeline {bench} /></div>
    <Splitter label="Height of the plots" maxPx={600} bind:heightPx={plots.value} />
    <div class="panel" style:flex-basis="{plots.value}px"><Plots {bench} /></div>
  {/if}
</main>
<SidePanel {bench} {onnews} />
<AssetDrop {bench} />

<style>
  main {
    display: flex;
    flex-direction: column;
    grid-area: main;
    min-width: 0;
    min-height: 0;
  }

  .transport {
    --control: 26px;
    border-bottom: 1px solid var(--line);
    background: var(--panel);
  }

  .panel {
    flex: 0 1 auto;
    min-height: 0;
    overflow: clip;
  }
</style>
