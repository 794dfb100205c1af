import { isDrawn, planeOf, type DrawnPart } from '../engine/layers/drawing.ts';
import { extentOf } from '../engine/part-index.ts';
import { isType, type Place } from '../engine/part.ts';
import type { Rules } from '../preset/rules.ts';
import { sceneOf, type Fault } from './gate.ts';
import type { Subject } from './trials.ts';

/** A small drawing by a piece may use the viewport's plane, so that nothing clips it. */
function takesScreen(part: DrawnPart, stage: Place): boolean {
  if (planeOf(part) !== 'viewport' || !part.layer.opacity) return false;
  if (part.actor === 'viewport' || part.actor === 'stage') return true;
  if (!isType(part, 'shape')) return isType(part, 'wash') && part.place.width >= stage.width;
  const { sizeOfRole, sizePx, size } = part.layer;
  const growth = size.length ? Math.max(...size.map(({ value }) => value)) : 1;
  return (sizeOfRole * part.place.width + sizePx) * growth >= stage.width;
}

export function* fullScreenGate({ trials, boardAction, effect }: Subject, rules: Rules): Iterable<Fault> {
  if (rules.allowFullScreen || !boardAction) return;
  for (const trial of trials) {
    const { parts, state } = trial.run;
    for (const part of parts.filter(isDrawn)) {
      if (!takesScreen(part, state.stage())) continue;
      const [startMs, endMs] = extentOf(part, state.clock);
      const isWash = part.layer.type === 'wash';
      yield {
        gate: 'full-screen',
        kind: 'viewport',
        severity: 'error',
        source: part.source,
        fault: `It ${isWash ? 'flashes' : 'draws over'} the whole screen on the board action "${effect.name}". The house rules forbid that.`,
        fix: 'Put it on a role or on the stage, on the plane "over".',
        scene: sceneOf(trial, isWash ? startMs : startMs + Math.min(endMs - startMs, part.spanMs) / 2),
      };
    }
  }
}
