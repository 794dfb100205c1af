<script lang="ts">
  import { flushSync, onMount, untrack } from 'svelte';
  import type { Juice, Point } from '../../index.ts';
  import type { PlayProps } from '../board.ts';
  import { readScript } from './game/keys.ts';
  import { VIEW } from './game/level.ts';
  import { Pad } from './game/pad.ts';
  import { Runner } from './game/runner.ts';
  import { SPAWN, STEP_MS } from './game/world.ts';
  import Shaft from './Shaft.svelte';
  import { tuningOf } from './tuning.ts';

  const FULL_RUN = readScript('full');
  /** After a longer gap, such as a hidden tab, the game goes on from where it was. */
  const LONGEST_FRAME_MS = 100;
  const TOUCH = { ArrowLeft: 'Left', ArrowRight: 'Right', KeyX: 'Dash', Space: 'Jump' };

  const { preset, createJuice, onstart, onevent }: PlayProps = $props();
  const pad = new Pad();
  let stage: HTMLElement;
  let juice: Juice;
  let runner: Runner | undefined;
  let world = $state.raw(SPAWN);
  let camera: Point = $state.raw({ x: 0, y: 0 });
  let tuning = $state.raw(tuningOf({}));
  let isFrozen = $state(false);
  let isWatching = $state(false);

  function startRunner(): Runner {
    return new Runner({
      juice,
      keys(before) {
        const own = pad.take();
        isWatching &&= !own && before.step < FULL_RUN.length;
        const keys = isWatching ? FULL_RUN[before.step]! : own;
        if (keys !== before.keys) onevent?.('keys', { step: before.step, keys });
        return keys;
      },
      show(...shown) {
        [world, camera] = shown;
        flushSync();
        onstart?.({ world });
      },
      element: (name) => stage.querySelector(`[data-role="${name}"]`)!,
    });
  }

  onMount(() => {
    juice = createJuice(preset, { stage, clock: 'manual' });
    tuning = tuningOf(juice.values);
    stage.focus({ preventScroll: true });
    let doneMs = 0;
    let request = requestAnimationFrame(function frame(nowMs) {
      runner ??= startRunner();
      // Half a step of slack keeps a 60 Hz screen at one step a frame, in spite of its jitter.
      for (
        doneMs = Math.max(doneMs, nowMs - LONGEST_FRAME_MS);
        doneMs + STEP_MS / 2 < nowMs;
        doneMs += STEP_MS
      )
        runner.frame();
      isFrozen = !juice.timeScale;
      request = requestAnimationFrame(frame);
    });
    return () => {
      cancelAnimationFrame(request);
      juice.destroy();
    };
  });

  let loaded = untrack(() => preset);
  $effect(() => {
    if (preset === loaded) return;
    juice.load((loaded = preset));
    tuning = tuningOf(juice.values);
    untrack(() => runner?.startLoops());
  });

  function press(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey || !pad.press(event.code)) return;
    event.preventDefault();
    event.stopPropagation();
  }

  function restart(watches: boolean): void {
    isWatching = watches;
    runner?.restart();
    stage.focus({ preventScroll: true });
  }
</script>

<div class="game" style:width="{VIEW.width}px">
  <!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions -->
  <div
    class="stage"
    style:height="{VIEW.height}px"
    role="application"
    aria-label="The shaft. Arrow keys run, Space jumps and X dashes."
    tabindex="0"
    bind:this={stage}
    onkeydown={press}
    onkeyup={({ code }) => pad.release(code)}
    onblur={() => pad.releaseAll()}
  >
    <Shaft {world} {camera} {tuning} {isFrozen} />
  </div>
  <div class="strip">
    <p><kbd>←</kbd> <kbd>→</kbd> run <kbd>Space</kbd> jump <kbd>X</kbd> dash, also into the Warden</p>
    <span role="status">Deaths: {world.deaths}</span>
    <button type="button" aria-pressed={isWatching} onclick={() => restart(!isWatching)}>Watch a run</button>
    <button type="button" onclick={() => restart(false)}>Restart</button>
  </div>
  <div class="touch">
    {#each Object.entries(TOUCH) as [code, label] (code)}
      <button
        type="button"
        onpointerdown={() => pad.press(code)}
        onpointerup={() => pad.release(code)}
        onpointerleave={() => pad.release(code)}
      >
        {label}
      </button>
    {/each}
  </div>
</div>

<style>
  .game {
    color: #aab6d4;
    font:
      400 15px Outfit,
      system-ui,
      sans-serif;
    user-select: none;
  }

  .stage {
    position: relative;
    isolation: isolate;
    outline: none;
  }

  .stage:focus {
    box-shadow: 0 0 0 1px #4b5574;
  }

  .strip {
    display: flex;
    align-items: center;
    gap: 10px;
    padding-top: 10px;
  }

  p {
    margin: 0 auto 0 0;
  }

  kbd,
  button {
    height: auto;
    padding: 4px 12px;
    border: 1px solid #3b4463;
    border-radius: 5px;
    background: #141929;
    color: #e6ecff;
    font: inherit;
  }

  kbd {
    margin-left: 8px;
    padding: 1px 7px;
  }

  button[aria-pressed='true'] {
    background: #dcb56a;
    color: #141929;
  }

  .touch {
    display: none;
    grid-template: 150px / repeat(4, 1fr);
    gap: 20px;
    padding-top: 24px;
    font-size: 40px;
    touch-action: none;
  }

  .touch button {
    border-radius: 24px;
  }

  @media (pointer: coarse), (width < 600px) {
    .touch {
      display: grid;
    }

    .strip {
      justify-content: space-between;
      padding-top: 20px;
      font-size: 34px;
    }

    .strip button {
      padding: 16px 36px;
    }

    p {
      display: none;
    }
  }
</style>
