<script lang="ts">
  import type { PlayProps } from '../board.ts';
  import { LiveBoard, roleAt } from '../live-board.svelte.ts';
  import { sceneAfter } from '../patched-scene.ts';
  import Farm from './Farm.svelte';
  import { Farmstead, statesOf } from './farmstead.ts';
  import { HEIGHT_PX, WIDTH_PX } from './layout.ts';
  import { FARM } from './scene.ts';

  const props: PlayProps = $props();
  const live = new LiveBoard(() => props, sceneAfter(FARM, {}, []), statesOf);
  const game = new Farmstead(live);
</script>

<div class="frame" style:width="{WIDTH_PX}px" style:height="{HEIGHT_PX}px">
  <div class="stage" role="presentation" onclick={(event) => game.act(roleAt(event))} {@attach live.attach}>
    <Farm scene={live.scene} />
    <button type="button" onclick={() => game.raid()}>Sound the raid</button>
  </div>
</div>

<style>
  .stage {
    position: relative;
    height: 100%;
    isolation: isolate;
    user-select: none;
  }

  button {
    position: absolute;
    right: 18px;
    bottom: 16px;
    height: 46px;
    padding: 0 22px;
    border: 2px solid #f0a070;
    border-radius: 14px;
    background: linear-gradient(#b8402f, #87282f);
    box-shadow: 0 0 0 2px #2b1a2e;
    color: #fff3d6;
    font:
      600 18px Outfit,
      system-ui,
      sans-serif;
    cursor: pointer;
  }

  button:hover {
    filter: brightness(1.15);
  }
</style>
