<!-- An arrow from each hero to each camp that it is attacking, as a general would draw it. -->
<script lang="ts">
  import type { Camp } from './battle/camp.ts';
  import { CAMPS, HEROES, MAP } from './map.ts';

  /** The arrow keeps this clear of the hero and of the camp. */
  const GAPS_PX = [44, 72] as const;

  const { camps }: { camps: Camp[] } = $props();

  function arrow(hero: number, site: number): { d: string; transform: string } {
    const [from, to] = [HEROES[hero]!, CAMPS[site]!];
    const [x, y] = [to.x - from.x, to.y + 14 - from.y];
    const [tail, tip] = [GAPS_PX[0], Math.hypot(x, y) - GAPS_PX[1]];
    return {
      d: `M${tail}-9Q${(tail + tip) / 2}-3 ${tip - 20}-4l-3-8L${tip} 0l-23 12 3-8Q${(tail + tip) / 2} 3 ${tail} 9l8-9z`,
      transform: `translate(${from.x} ${from.y}) rotate(${(Math.atan2(y, x) * 180) / Math.PI})`,
    };
  }
</script>

<svg {...MAP}>
  {#each camps as { heroes }, site (site)}
    {#each heroes as hero (hero)}<path {...arrow(hero, site)} color={HEROES[hero]!.colour} />{/each}
  {/each}
</svg>

<style>
  svg {
    position: absolute;
  }

  path {
    fill: currentColor;
    fill-opacity: 0.5;
    stroke: #2b1c10aa;
    stroke-linejoin: round;
  }
</style>
