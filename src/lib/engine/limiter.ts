import { clamp } from './numbers.ts';
import { realOf, throughMs, type Part } from './part.ts';
import type { Play, State } from './state.ts';

/** What one layer asks of the eyes. */
interface Demand {
  kind: 'shake' | 'motion' | 'flash' | 'drawing';
  /** The role that it is on. Drawings have none, and are compared by place. */
  spot?: unknown;
  /** In px of shake, or in flashes. */
  amount: number;
  /** How long it holds its spot, besides the second after. */
  holdMs: number;
  radiusPx?: number;
}

export interface Load extends Demand {
  part: Part;
  play: Play;
  endMs: number;
}

const WINDOW_MS = 1000;
/** A slow fade is no flash, so a layer holds its spot for this long at most. */
const FLASH_MS = 250;
/** WCAG 2.3.1 allows three flashes within a second. */
const FLASHES = 3;
/** A role's shakes of one second share this amplitude, or that of the largest. */
const SHAKE_BUDGET_PX = 12;
/** A drawing within this radius covers a sixteenth of WCAG's area, and may flash as it likes. */
const SMALL_PX = 42;

function demandOf(part: Part, { parts }: Play, smallPx: number): Demand | undefined {
  const { layer, actor, place, cycles, trauma = 1 } = part;
  const flashes = { amount: cycles, holdMs: (cycles - 1) * part.periodMs + FLASH_MS };
  switch (layer.type) {
    case 'shake': {
      const amount = (layer.amplitudePx + layer.amplitudeOfStage * place.width || 1) * trauma ** 2;
      return { kind: 'shake', spot: actor, amount, holdMs: layer.decayMs ? 0 : Infinity };
    }
    case 'motion': {
      // A role is measured only for the layers that need it, so its size is known only from one of those.
      const isLarge =
        actor === 'stage' ||
        parts.some((other) => other.actor === actor && other.place.width > 2.5 * smallPx);
      // A pop overshoots, and so is more than one flash.
      if (isLarge) return { kind: 'motion', spot: actor, ...flashes, amount: 1.5 * cycles };
      return layer.tracks.some(({ id }) => id === 'tint')
        ? { kind: 'flash', spot: actor, ...flashes }
        : undefined;
    }
    case 'wash': {
      const spot = actor === 'viewport' || actor === 'stage' ? 'stage' : `${place.x | 0},${place.y | 0}`;
      return { kind: 'flash', spot, ...flashes };
    }
    case 'shape': {
      const growth = layer.size.length ? Math.max(...layer.size.map(({ value }) => value)) : 1;
      const radiusPx =
        ((layer.sizeOfRole * place.width + layer.sizePx) * growth * Math.sqrt(layer.aspect)) / 2;
      return /beam|bar/.test(layer.shape) ? undefined : { kind: 'drawing', radiusPx, ...flashes };
    }
    case 'particles': {
      // With drag k none gets further than v / k. Together they sweep count · width · r of the disc's π r².
      const radiusPx =
        layer.radiusPx + 0.7 * layer.speedPxPerS * Math.min(layer.durationMs / 1000, 1 / layer.dragPerS);
      const swept = Math.min(1, (layer.count * (layer.sizePx + 2 * layer.glowPx)) / (Math.PI * radiusPx));
      return { kind: 'drawing', radiusPx, ...flashes, amount: cycles * swept };
    }
  }
}

/** What other plays have shown on a spot in the second before `startMs`. */
function usedOf(state: State, play: Play, { place }: Part, demand: Demand, startMs: number): number {
  const { kind, spot, radiusPx } = demand;
  const byPlay = new Map<Play, number>();
  for (const load of state.loads) {
    if (load.kind !== kind || load.spot !== spot || load.play === play || load.endMs <= startMs - WINDOW_MS)
      continue;
    const apartPx = Math.hypot(load.part.place.x - place.x, load.part.place.y - place.y);
    if (radiusPx && apartPx > Math.max(radiusPx, load.radiusPx!) / 2) continue;
    // A wind-up must not spoil its pay-off, so the drawings of another effect count as one flash.
    const most = radiusPx && load.play.effect !== play.effect ? 1 : Infinity;
    // Trauma that a later play took over was shown only until then.
    const amount = load.amount * (load.part.trauma ? Math.min(1, load.part.spanMs / FLASH_MS) : 1);
    byPlay.set(load.play, Math.min(most, (byPlay.get(load.play) ?? 0) + amount));
  }
  return [...byPlay.values()].reduce((sum, amount) => sum + amount, 0);
}

/**
 * Turns a layer down before repeats make it strobe: a shake weakens, a wash, a tint or a large role's
 * motion is left out, and a large drawing shrinks to a size that is safe. A play's own layers never count against it.
 */
export function limit(state: State, play: Play, part: Part): void {
  const smallPx = SMALL_PX / state.camera.zoom;
  const demand = part.end === 'finish' && demandOf(part, play, smallPx);
  if (!demand || demand.radiusPx! <= smallPx) return;
  const startMs = realOf(part, state.clock, part.atMs);
  state.loads = state.loads.filter(({ endMs }) => endMs > part.origin.realMs - WINDOW_MS);
  const used = usedOf(state, play, part, demand, startMs);
  if (demand.kind === 'shake') {
    if (used) part.gain = clamp((Math.max(SHAKE_BUDGET_PX, demand.amount) - used) / demand.amount, 0, 1);
    demand.amount *= part.gain;
  } else if (used && used + demand.amount > FLASHES) {
    // What frames a large role would make no sense as a speck in its middle.
    if (demand.radiusPx && part.place.width < 4 * SMALL_PX) part.shrunk = smallPx / demand.radiusPx;
    else part[demand.kind === 'motion' ? 'shrunk' : 'gain'] = 0;
    return;
  }
  const endMs = Math.min(startMs + demand.holdMs, realOf(part, state.clock, throughMs(part)));
  if (demand.amount) state.loads.push({ ...demand, part, play, endMs });
}
