import { CAMPS, HEROES, PROPS } from '../map.ts';
import { FULL_HP, type Camp } from './camp.ts';

const PROP_WORDS = {
  banner: 'a banner raised',
  tents: 'tents pitched',
  ram: 'a ram at the gate',
  siege: 'under siege',
};

/** All that a camp shows, for a screen reader. */
export function describeCamp(camp: Camp, site: number): string {
  const { name } = CAMPS[site]!;
  if (camp.razed) return `${name} is razed.`;
  const prop = PROPS[camp.props - 1];
  const facts = [
    `${Math.round(camp.hp)} of ${FULL_HP} HP`,
    camp.heroes.length && `attacked by ${camp.heroes.map((hero) => HEROES[hero]!.name).join(' and ')}`,
    camp.strike && `last strike: ${camp.strike}`,
    camp.combo > 1 && `combo ${camp.combo}`,
    camp.countered && 'it hit back',
    prop && PROP_WORDS[prop.name],
  ];
  return `${name}: ${facts.filter(Boolean).join(', ')}.`;
}
