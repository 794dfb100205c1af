import type { Bench } from '../bench.svelte.ts';
import type { Action } from '../controls/action.ts';
import { moved } from './paths.ts';

/** Named things in the order in which they are shown. Their order changes no feel, so system.json keeps it. */
export interface Arrangement {
  names: string[];
  moves: (name: string, label: string) => Action[];
}

/** `list` is "variants", "effects", "palettes" or "EFFECT inputs". Names that were never moved come last. */
export function arrange(bench: Bench, list: string, present: string[]): Arrangement {
  const file = bench.desk.file.value;
  const names = [...new Set([...(file.order?.[list] ?? []), ...present])].filter((name) =>
    present.includes(name),
  );
  const move = (name: string, label: string, by: number, way: 'up' | 'down'): Action => ({
    label: `Move ${label} ${way}`,
    icon: way,
    disabled: !names.includes(name) || names[names.indexOf(name) + by] === undefined,
    run: () => {
      const { value } = bench.desk.file;
      bench.editSystem({
        ...value,
        order: { ...value.order, [list]: moved(names, names.indexOf(name), by) },
      });
    },
  });
  return { names, moves: (name, label) => [move(name, label, -1, 'up'), move(name, label, 1, 'down')] };
}
