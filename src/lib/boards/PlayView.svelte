<!-- A board as a game, on a given preset. It fills its parent. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Scenario } from '../headless.ts';
  import {
    createJuice,
    type Game,
    type Juice,
    type JuiceOptions,
    type PresetFile,
    type Settings,
  } from '../index.ts';
  import { Recorder } from '../link/recorder.ts';
  import Fit from './Fit.svelte';
  import { loadGame } from './views.ts';

  interface Props {
    board: string;
    preset: PresetFile;
    settings?: Partial<Settings>;
    assetBase?: string;
    margin?: number;
  }

  let { board, preset, settings = {}, assetBase, margin }: Props = $props();
  let juice = $state.raw<Pick<Juice, 'configure'>>();
  const name = $derived(board);
  const loading = $derived(loadGame(name));
  const recorder = new Recorder();

  $effect(() => juice?.configure({ ...settings }));

  function creator(viewport: HTMLElement): typeof createJuice {
    return <G extends Game>(file: PresetFile, options: JuiceOptions) =>
      untrack(() => {
        const created = createJuice(file, {
          viewport,
          assetBase,
          ...options,
          settings: { ...options.settings, ...settings },
        });
        juice = created;
        return recorder.watch(created, file, options) as unknown as Juice<G>;
      });
  }

  /** Records from the board's last rest on. */
  export function startRecording(): void {
    recorder.start();
  }

  /** What was played since `startRecording`, as a scenario without an id or a title. */
  export function stopRecording(): Scenario {
    return recorder.stop();
  }
</script>

<Fit {margin}>
  {#snippet children(viewport)}
    {#await loading then Game}
      <div data-game style:display="contents">
        <Game
          {preset}
          createJuice={creator(viewport)}
          onstart={(start) => recorder.rest(start)}
          onevent={(action, data) => recorder.board(action, data)}
        />
      </div>
    {/await}
  {/snippet}
</Fit>
