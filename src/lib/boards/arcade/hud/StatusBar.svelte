<script lang="ts">
  import { place, placed } from '../layout.ts';
  import type { Stage } from '../scene.ts';
  import { marksOf, STAGE_TEXTS } from './stages.ts';

  const { stage, die }: { stage: Stage; die: string } = $props();
</script>

<div class={['bar', stage]} data-role="status" role="status" style={placed(place('status'))}>
  <p>
    <span class="words">{STAGE_TEXTS[stage]}{stage === 'select' ? ` ${die}` : ''}</span>
    {#key stage}
      {#each marksOf(stage) as mark (mark)}<i data-role={mark}></i>{/each}
    {/key}
  </p>
</div>

<style>
  .bar {
    --tone: var(--cyan);
    position: absolute;
    display: grid;
    place-items: center;
    color: var(--tone);
    font: 700 18px var(--display-font);
    letter-spacing: 0.14em;
    text-transform: uppercase;
  }

  .bar::after {
    content: '';
    position: absolute;
    inset: auto 0 0;
    height: var(--status-strip);
    background: linear-gradient(90deg, transparent, var(--tone) 30% 70%, transparent);
    filter: drop-shadow(0 0 5px var(--tone));
  }

  p {
    display: flex;
    align-items: center;
    gap: 7px;
    margin: 0 0 4px;
    text-shadow: 0 0 var(--glow-medium) var(--tone);
  }

  .waiting {
    --tone: rgb(from var(--white-player) r g b / var(--status-dim));
  }

  .waiting i {
    width: 6px;
    height: 6px;
    border-radius: 50%;
    background: var(--white-player);
  }

  .roll i {
    width: 10px;
    height: 18px;
    background: var(--tone);
    box-shadow: 0 0 var(--glow-small) var(--tone);
  }

  .opponent {
    --tone: rgb(from var(--magenta) r g b / var(--status-dim));
  }

  .opponent .words {
    --at: var(--shimmer, -30%);
    background: linear-gradient(
      100deg,
      var(--tone) calc(var(--at) - 20%),
      #ffffff var(--at),
      var(--tone) calc(var(--at) + 20%)
    );
    background-clip: text;
    color: transparent;
    text-shadow: none;
  }

  .opponent i {
    position: absolute;
    bottom: 0;
    left: calc(50% - 45px);
    z-index: 1;
    width: 90px;
    height: var(--status-strip);
    background: linear-gradient(90deg, transparent, #ffffff, transparent);
    filter: drop-shadow(0 0 4px var(--magenta));
  }

  .select i {
    position: absolute;
    bottom: 10px;
    left: calc(50% - 28px);
    width: 56px;
    height: 2px;
    border-radius: 1px;
    background: var(--white-player);
    box-shadow: 0 0 var(--glow-small) var(--tone);
  }

  .hold-or-go {
    --tone: var(--gold);
  }

  .hold-or-go i {
    width: 22px;
    height: 22px;
    background: var(--tone);
    clip-path: polygon(50% 0, 62% 34%, 98% 35%, 69% 56%, 79% 90%, 50% 70%, 21% 90%, 31% 56%, 2% 35%, 38% 34%);
  }

  .paused {
    --tone: var(--paused-colour);
  }

  .game-over {
    --tone: var(--cycle, var(--cyan));
  }
</style>
