import type { Camp } from './camp.ts';
import type { Battle } from './fold.ts';

/** How many entries of a list in order of time lie at or before `timeMs`. */
export function countUpTo(list: { atMs: number }[], timeMs: number): number {
  let low = 0;
  for (let high = list.length; low < high;) {
    const middle = (low + high) >> 1;
    if (list[middle]!.atMs <= timeMs) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** What is on show at a time, at a cost that hardly grows with the log. */
export function campsAt({ histories }: Battle, timeMs: number): Camp[] {
  return histories.map((history) => history[Math.max(0, countUpTo(history, timeMs) - 1)]!.camp);
}
