import type { Run } from '../../src/lib/headless.ts';

export const everyMs = (run: Run) => Array.from({ length: Math.ceil(run.duration) + 1 }, (_, t) => t);

/** The layer of that id, with its bindings resolved. */
export const layerOf = (run: Run, id: string) =>
  run.parts.find(({ source }) => source.endsWith(`/${id}`))?.layer;

/** The ages of the layer's cycles that are under way. */
export const agesOf = (run: Run, id: string, timeMs: number) =>
  run
    .sample(timeMs)
    .layers.filter(({ source }) => source.endsWith(`/${id}`))
    .map(({ ageMs }) => ageMs);

/** The first and the last whole ms, plus one, at which a layer shows. */
export function spanOf(run: Run, id: string) {
  const times = everyMs(run).filter((t) => agesOf(run, id, t).length);
  return [times[0], times.at(-1)! + 1];
}

export const framesOf = (run: Run) => everyMs(run).map((t) => run.sample(t));
