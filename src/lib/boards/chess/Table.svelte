<script lang="ts" module>
  import { SHADOW_BODY, figureSvg } from './art/figures.ts';
  import { GROUND_SVG } from './art/ground.ts';
  import { cssImage } from '../svg.ts';
  import { svg, TILE_BOX } from './art/svg.ts';

  const GROUND = cssImage(GROUND_SVG);
  const SHADOW = cssImage(svg(TILE_BOX, SHADOW_BODY));
</script>

<script lang="ts">
  import { SQUARES, type Square } from 'chess.js';
  import type { Snippet } from 'svelte';
  import type { Point } from '../../index.ts';
  import { plateSvg } from './art/plate.ts';
  import type { Scene } from './scene.ts';
  import { FRAME_PX, placeOf, TILE_PX } from './squares.ts';

  interface Props {
    scene: Scene;
    /** Where the player holds the selected piece. */
    dragged?: Point;
    /** What lies over the pieces: a game's controls. */
    children?: Snippet;
  }

  const { scene, dragged, children }: Props = $props();

  const lifted = $derived(dragged ? scene.selected : scene.lifted);

  function on(square: Square): string {
    const { x, y } =
      dragged && square === lifted
        ? { x: dragged.x - TILE_PX / 2, y: dragged.y - TILE_PX / 2 }
        : placeOf(square);
    return `left: ${x}px; top: ${y}px`;
  }
</script>

<div class="table" style:background-image={GROUND} style:--tile="{TILE_PX}px" style:--frame="{FRAME_PX}px">
  <div class="squares">
    {#each SQUARES as square (square)}
      <div class={{ last: scene.lastMove?.includes(square), selected: scene.selected === square }}></div>
    {/each}
  </div>
  <div class="under" data-juice-under></div>
  {#each scene.pieces as piece (piece.home)}
    <div
      class={['figure', { lifted: lifted === piece.square }]}
      style={on(piece.square)}
      data-role={piece.square}
      data-piece={piece.side + piece.kind}
    >
      <div class="shadow" style:background-image={SHADOW}></div>
      <div style:background-image={cssImage(figureSvg(piece.kind, piece.side))}></div>
    </div>
  {/each}
  {#each scene.pieces as piece (piece.home)}
    <div
      class="plate"
      hidden={lifted === piece.square || piece.hp <= 0}
      style={on(piece.square)}
      style:background-image={cssImage(plateSvg(piece, piece.side === scene.turn))}
    ></div>
  {/each}
  {@render children?.()}
</div>

<style>
  .table,
  .under,
  .figure > div {
    position: absolute;
    inset: 0;
    background-size: 100% 100%;
  }

  .table {
    isolation: isolate;
    user-select: none;
  }

  .squares {
    position: absolute;
    inset: var(--frame);
    display: grid;
    grid-template: repeat(8, 1fr) / repeat(8, 1fr);
  }

  .last {
    background: #f0c56a26;
  }

  .selected {
    background: radial-gradient(#ffe6a355, #ffd57a22);
    box-shadow: inset 0 0 0 2px #f6e2a4;
  }

  .figure,
  .plate {
    position: absolute;
    width: var(--tile);
    height: var(--tile);
    background-size: 100% 100%;
  }

  .lifted {
    z-index: 1;
  }

  .shadow {
    transform-origin: 50% 80%;
    scale: var(--shadow, 1);
  }
</style>
