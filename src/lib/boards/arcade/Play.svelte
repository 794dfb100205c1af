<script lang="ts">
  import { onMount } from 'svelte';
  import type { PlayProps } from '../board.ts';
  import { LiveBoard, roleAt } from '../live-board.svelte.ts';
  import { Match, OPENING } from './game/match.ts';
  import { Pointer } from './game/pointer.ts';
  import { statesOf } from './game/states.ts';
  import { HEIGHT_PX, WIDTH_PX } from './layout.ts';
  import Screen from './Screen.svelte';

  const props: PlayProps = $props();
  const live = new LiveBoard(() => props, OPENING, statesOf);
  const match = new Match(live);
  const pointer = new Pointer(live);

  onMount(() => match.arrive());
</script>

<div
  role="presentation"
  style={live.cssValues}
  style:width="{WIDTH_PX}px"
  style:height="{HEIGHT_PX}px"
  onclick={(event) => match.press(roleAt(event))}
  onkeydown={(event) => event.key === 'Enter' && roleAt(event, 'label') && match.press('card-join')}
  onpointermove={(event) => pointer.move(event)}
  onpointerleave={() => pointer.leave()}
  onfocusin={(event) => pointer.focus(event)}
  onfocusout={() => pointer.blur()}
  {@attach live.attach}
>
  <Screen scene={live.scene} values={live.values} />
</div>

<style>
  div {
    position: relative;
    isolation: isolate;
    user-select: none;
  }
</style>
