import { clamp } from './numbers.ts';
import { isType, realOf, throughMs, type Part } from './part.ts';
import type { State } from './state.ts';

/** What one play asked of the eyes, on one spot. */
export interface Load {
  spot: unknown;
  /** The play's origin: a play is never turned down for its own layers. */
  owner: object;
  endMs: number;
  amount: number;
}

const WINDOW_MS = 1000;
/** WCAG 2.3.1 allows three flashes within a second. */
const FLASHES = 3;
/** The stage's shakes of one second share this amplitude, unless one alone is larger. */
const SHAKE_BUDGET_PX = 18;
/** Past the budget a hit is still felt by this much. */
const SHAKE_FLOOR_PX = 1;

function flashSpot(part: Part): unknown {
  if (isType(part, 'motion'))
    return part.layer.tracks.some(({ id }) => id === 'tint') ? part.actor : undefined;
  if (!isType(part, 'wash')) return undefined;
  return part.actor === 'viewport'
    ? 'stage'
    : typeof part.actor === 'string'
      ? part.actor
      : `${part.place.x | 0},${part.place.y | 0}`;
}

/** Sets the gain of a shake, wash or tint from what other plays have shown in the last second. */
export function limit(state: State, part: Part): void {
  const isStageShake = isType(part, 'shake') && part.actor === 'stage' && part.layer.kind !== 'trauma';
  const spot = isStageShake ? 'stage shake' : flashSpot(part);
  if (spot === undefined || part.end !== 'finish') return;
  const startMs = realOf(part, state.clock, part.atMs);
  state.loads = state.loads.filter(({ endMs }) => endMs > part.origin.realMs - WINDOW_MS);
  let used = 0;
  for (const load of state.loads) {
    if (load.spot === spot && load.owner !== part.origin && load.endMs > startMs - WINDOW_MS)
      used += load.amount;
  }
  let amount = part.cycles;
  if (isStageShake) {
    const { amplitudePx, amplitudeOfStage } = part.layer;
    const askedPx = amplitudePx + amplitudeOfStage * part.place.width || 1;
    const floorPx = SHAKE_FLOOR_PX * Math.min(1, SHAKE_BUDGET_PX / used);
    part.gain = used ? clamp(Math.max(SHAKE_BUDGET_PX - used, floorPx) / askedPx, 0, 1) : 1;
    amount = askedPx * part.gain;
  } else if (used && used + amount > FLASHES) {
    part.gain = amount = 0;
  }
  const endMs = isStageShake ? startMs : realOf(part, state.clock, throughMs(part));
  if (amount) state.loads.push({ spot, owner: part.origin, endMs, amount });
}
