<!-- The board, or two side by side, with what chooses how it is shown. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import BoardView from '../../boards/BoardView.svelte';
  import type { Scenario } from '../../preset/schema.ts';
  import type { Bench } from '../bench.svelte.ts';
  import { flip, rivalsOf } from '../compare/comparing.ts';
  import IconButton from '../controls/IconButton.svelte';
  import Placeholder from '../controls/Placeholder.svelte';
  import { keepTrial, trialWords } from '../editing/scenario-actions.ts';
  import type { Take } from '../preview/take.ts';
  import { viewer } from '../shell/viewer.svelte.ts';
  import PlaceFrames from './PlaceFrames.svelte';
  import PlayMode from './PlayMode.svelte';
  import PlayerSettings from './PlayerSettings.svelte';

  let { bench, notices }: { bench: Bench; notices: Snippet } = $props();
  const { transport, desk } = $derived(bench);
  const board = $derived(bench.pack.board);
  const assetBase = $derived(desk.open.source.assetBase(desk.open.id));
  const isSplit = $derived(!!bench.rival && bench.side === 'both');
  const showsRival = $derived(!!bench.rival && bench.side === 'rival');
  const isPlacing = $derived(
    bench.isNeutral && bench.panel === 'scenario' && !bench.rival && !bench.picking && !transport.playing,
  );

  function pick(x: number, y: number): void {
    const { event, role } = bench.picking!;
    bench.picking = undefined;
    void bench.attempt(() =>
      bench.editScenario(bench.script.pick!(bench.scenario, event, role, x, y) as Scenario),
    );
  }
</script>

{#snippet view(take: Take, title: string | undefined, isHeard: boolean)}
  <figure>
    {#if bench.rival}<figcaption>{title}</figcaption>{/if}
    <div class="board">
      {#if take.staged}
        <BoardView
          {board}
          {assetBase}
          staged={take.staged}
          timeMs={transport.shownMs}
          audible={isHeard && viewer.sound.value && transport.playing}
          onpick={bench.picking && pick}
        />
        {#if isPlacing}<PlaceFrames {bench} run={take.staged.run} />{/if}
      {:else}
        <Placeholder kind="error" title="This cannot play" message={take.faults.join('\n')} />
      {/if}
    </div>
  </figure>
{/snippet}

<section aria-label="Board">
  <div class="tools">
    <div class="group" role="group" aria-label="Mode">
      <button
        class="button quiet"
        aria-pressed={bench.mode === 'scrub'}
        onclick={() => (bench.mode = 'scrub')}
      >
        Scrub
      </button>
      <button
        class="button quiet"
        aria-pressed={bench.mode === 'play'}
        onclick={() => {
          transport.pause();
          bench.mode = 'play';
        }}
      >
        Play the game
      </button>
    </div>
    {#if bench.mode === 'scrub'}
      <select
        class="field"
        aria-label="Scenario"
        title="Scenario ([ and ])"
        value={bench.scenario.id}
        onchange={(event) => bench.showScenario(event.currentTarget.value)}
      >
        {#each bench.scenarios.length ? bench.scenarios : [bench.scenario] as { id, title } (id)}
          <option value={id}>{title}</option>
        {/each}
      </select>
    {/if}
    <PlayerSettings {bench} />
  </div>

  {#if bench.mode === 'play'}
    <PlayMode {bench} {board} {assetBase} />
  {:else}
    <div class="views">
      {#if isSplit}{@render view(bench.rivalTake!, bench.rival!.title, false)}{/if}
      {@render view(
        showsRival ? bench.rivalTake! : bench.take,
        showsRival ? bench.rival!.title : desk.current?.value.title,
        true,
      )}
    </div>
    {#if bench.rival}
      <div class="tools">
        <label class="group dim">
          Compare with
          <select
            class="field"
            value={bench.rivalId}
            onchange={(event) => (bench.rivalId = event.currentTarget.value)}
          >
            {#each rivalsOf(bench) as { id, title } (id)}<option value={id}>{title}</option>{/each}
          </select>
        </label>
        <button class="button quiet" aria-pressed={isSplit} onclick={() => (bench.side = 'both')}>
          Side by side
        </button>
        <button class="button quiet" aria-pressed={!isSplit} onclick={() => flip(bench)}>
          Flip <kbd>F</kbd>
        </button>
      </div>
    {/if}
    {#if bench.picking}
      <p class="chip" role="status">
        Click the board to place “{bench.picking.role}”
        <IconButton
          icon="close"
          label="Stop picking"
          shortcut="Esc"
          onclick={() => (bench.picking = undefined)}
        />
      </p>
    {:else if bench.trial}
      <p class="chip">
        Trying {trialWords(bench)}
        <IconButton icon="add" label="Keep as a scenario" onclick={() => keepTrial(bench)} />
        <IconButton icon="close" label="Back to the scenario" onclick={() => (bench.trial = undefined)} />
      </p>
    {/if}
  {/if}
  {@render notices()}
</section>

<style>
  section {
    position: relative;
    display: flex;
    flex: 1 1 0;
    flex-direction: column;
    min-height: 240px;
  }

  .tools {
    --control: 26px;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-1) var(--space-2);
    padding: 6px var(--space-2);
    font-size: var(--text-sm);
  }

  .group {
    display: flex;
    align-items: center;
    gap: 2px;
  }

  label.group {
    gap: var(--space-2);
    padding-left: var(--space-1);
  }

  select {
    max-width: 260px;
    color: var(--text);
  }

  .views {
    display: flex;
    flex: 1 1 0;
    gap: var(--space-3);
    min-height: 0;
    padding: 0 var(--space-3) var(--space-2);
  }

  figure {
    display: flex;
    flex: 1 1 0;
    flex-direction: column;
    min-width: 0;
    margin: 0;
  }

  figcaption {
    padding-bottom: var(--space-1);
    font-weight: 600;
    text-align: center;
  }

  .board {
    position: relative;
    flex: 1 1 0;
    min-height: 0;
  }

  .chip {
    --control: 24px;
    position: absolute;
    top: 44px;
    left: var(--space-3);
    display: flex;
    align-items: center;
    gap: 2px;
    padding: 2px 2px 2px var(--space-2);
    border: 1px solid var(--accent);
    border-radius: var(--radius);
    background: var(--panel);
    font-size: var(--text-sm);
  }
</style>
