import { followed, isDrawn } from '../engine/layers/drawing.ts';
import { eachOnset } from '../engine/onsets.ts';
import type { Pose } from '../engine/pose.ts';
import { posesAt } from '../engine/poses.ts';
import type { Run } from '../engine/simulate.ts';
import { createTheatre } from './theatre.ts';
import type { StageOptions } from './types.ts';

/** Shows any instant of a simulated run on a stage. Each role moves the element whose `data-role` names it. */
export interface Replay {
  /** With `audible`, what starts between the instant shown last and this one also sounds. */
  show: (run: Run, realMs: number, audible?: boolean) => void;
  destroy: () => void;
}

/** A longer step than this is a seek, and silent. */
const LONGEST_STEP_MS = 250;

export function createReplay(options: StageOptions): Replay {
  const { stage } = options;
  let shown: [run: Run, realMs: number] | undefined;
  let heardMs = 0;
  let stagePose: Pose | undefined;
  const theatre = createTheatre(options, false, () => shown && draw(...shown));

  function draw(run: Run, realMs: number): void {
    const { now, parts, camera } = run.instant(realMs);
    const geometry = theatre.measure(stagePose);
    const poses = posesAt(run.state, parts, now);
    const elements = new Map<unknown, Element>([['stage', stage]]);
    const moved = new Map<unknown, Pose>();
    for (const element of [stage, ...stage.querySelectorAll('[data-role]')]) {
      const name = element === stage ? 'stage' : element.getAttribute('data-role');
      elements.set(name, element);
      if (poses.has(name)) moved.set(element, poses.get(name)!);
    }
    theatre.canvases.show({
      nowMs: realMs,
      running: false,
      halfRate: false,
      clock: [now],
      camera,
      geometry,
      maxPixelRatio: run.state.program.rules.maxPixelRatio,
      plays: [[0, parts.filter(isDrawn).map((part) => followed(part, poses))]],
    });
    theatre.puppets.trail(
      parts,
      now,
      (actor) => elements.get(actor),
      () => geometry,
    );
    theatre.puppets.pose(moved, geometry.unit);
    stagePose = poses.get('stage');
  }

  return {
    show(run, realMs, audible) {
      if (run !== shown?.[0]) theatre.load(run.state.program);
      shown = [run, realMs];
      draw(run, realMs);
      // A loop that has come round is heard from its start.
      const fromMs = realMs < heardMs ? 0 : heardMs;
      heardMs = realMs;
      if (!audible || realMs - fromMs > LONGEST_STEP_MS) return theatre.speaker.stop();
      for (const part of new Set([...run.instant(fromMs).parts, ...run.instant(realMs).parts])) {
        if (part.layer.type === 'sound')
          eachOnset(part, run.state.clock, fromMs, realMs, (_, cycle) => theatre.fire(part, cycle));
      }
    },
    destroy: theatre.destroy,
  };
}
