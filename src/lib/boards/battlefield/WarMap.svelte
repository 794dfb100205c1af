<script lang="ts" module>
  import { cssImage } from '../svg.ts';
  import { GROUND_SVG } from './art/ground.ts';

  const GROUND = cssImage(GROUND_SVG);
</script>

<script lang="ts">
  import type { Camp } from './battle/camp.ts';
  import { describeCamp } from './battle/summary.ts';
  import { figuresOf } from './figures.ts';
  import { HEROES, PLACES } from './map.ts';
  import Plate from './Plate.svelte';
  import Routes from './Routes.svelte';

  const { camps, maxTrims }: { camps: Camp[]; maxTrims: number } = $props();
  const razed = $derived(camps.filter((camp) => camp.razed).length);

  function at(role: string): string {
    const { x, y, width, height } = PLACES[role]!;
    return `left: ${x}px; top: ${y}px; width: ${width}px; height: ${height}px`;
  }
</script>

<div class="cover" style:background-image={GROUND} aria-hidden="true">
  <Routes {camps} />
  <div class="cover" data-juice-under></div>
  {#each figuresOf(camps) as { role, svg, isShown } (role)}
    {const picture = $derived(svg)}
    <div
      class="piece"
      data-role={role}
      style={at(role)}
      style:background-image={cssImage(picture)}
      style:visibility={isShown ? undefined : 'hidden'}
    ></div>
  {/each}
  {#each camps as camp, site (site)}
    <div class="piece" style={at(`plate-${site}`)}><Plate {camp} {site} {maxTrims} /></div>
  {/each}
  <div class="cover" data-juice-over></div>
  <div class="overlay roster">
    {#each HEROES as { name, colour }, hero (name)}
      <span class={{ active: camps.some(({ heroes }) => heroes.includes(hero)) }} style:--own={colour}>
        {name}
      </span>
    {/each}
  </div>
  <div class="overlay tally">
    Camps razed
    {#each camps.keys() as index (index)}<i class={{ won: index < razed }}></i>{/each}
  </div>
</div>
<ul aria-label="The battle">
  {#each camps as camp, site (site)}<li>{describeCamp(camp, site)}</li>{/each}
</ul>

<style>
  .cover {
    position: absolute;
    inset: 0;
    isolation: isolate;
  }

  .piece,
  .overlay {
    position: absolute;
  }

  .overlay {
    left: 50%;
    display: flex;
    align-items: center;
    gap: 8px;
    height: 34px;
    padding: 0 22px;
    border: 1px solid #b98f45;
    background: linear-gradient(#3a2616, #20130a);
    box-shadow: 0 0 8px #1a0c0499;
    color: #f3e7c8;
    font:
      600 13px Outfit,
      system-ui,
      sans-serif;
    white-space: nowrap;
    translate: -50%;
  }

  .roster {
    bottom: 3px;
    gap: 22px;
    border-radius: 12px 12px 0 0;
  }

  .tally {
    top: 3px;
    border-radius: 0 0 12px 12px;
    letter-spacing: 0.14em;
    text-transform: uppercase;
  }

  span {
    color: #ad9a78;
  }

  span::before,
  i {
    content: '';
    display: inline-block;
    width: 9px;
    height: 9px;
    margin: 0 3px;
    border: 1.5px solid var(--own, #b98f45);
    rotate: 45deg;
  }

  span::before {
    margin-right: 9px;
  }

  .active {
    color: #fff6de;
  }

  .active::before,
  .won {
    background: var(--own, #f5c84c);
    box-shadow: 0 0 7px var(--own, #f5c84c);
  }

  ul {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: clip;
    clip-path: inset(50%);
  }
</style>
