import { simulate, type PresetFile, type RecordingOptions, type Run, type Scenario } from '../headless.ts';
import type { BoardScript } from './board.ts';

/** Each board's pure part, by the name that a pack gives. */
const SCRIPTS: Record<string, () => Promise<{ default: BoardScript }>> = {
  arcade: () => import('./arcade/script.ts'),
  battlefield: () => import('./battlefield/script.ts'),
  chess: () => import('./chess/script.ts'),
  neutral: () => import('./neutral/script.ts'),
  platformer: () => import('./platformer/script.ts'),
  survival: () => import('./survival/script.ts'),
};

export async function loadScript(board: string): Promise<BoardScript> {
  return (await SCRIPTS[board]!()).default;
}

/** A scenario as its board plays it. */
export interface Staged {
  scenario: Scenario;
  run: Run;
}

export function stageScenario(
  script: BoardScript,
  preset: PresetFile,
  written: Scenario,
  options?: RecordingOptions,
): Staged {
  const scenario = script.expand?.(written, simulate(preset, { events: [] }).values) ?? written;
  return { scenario, run: simulate(preset, scenario, options) };
}
