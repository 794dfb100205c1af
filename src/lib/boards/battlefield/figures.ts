import { FORT_SVG, RUIN_SVG } from './art/forts.ts';
import { HERO_SVGS } from './art/heroes.ts';
import { PROP_SVGS } from './art/props.ts';
import type { Camp } from './battle/camp.ts';
import { PROPS } from './map.ts';

export interface Figure {
  role: string;
  svg: string;
  isShown: boolean;
}

/** The miniatures on the map, the furthest first. */
export function figuresOf(camps: Camp[]): Figure[] {
  const props = [...PROPS.entries()].sort(([, a], [, b]) => a.y - b.y);
  return [
    ...camps.flatMap((camp, site) => [
      { role: `camp-${site}`, svg: camp.razed ? RUIN_SVG : FORT_SVG, isShown: true },
      ...props.map(([rung, { name }]) => ({
        role: `${name}-${site}`,
        svg: PROP_SVGS[name],
        isShown: rung < camp.props,
      })),
    ]),
    ...HERO_SVGS.map((svg, hero) => ({ role: `hero-${hero}`, svg, isShown: true })),
  ];
}
