import type { BoardScript } from '../../boards/board.ts';
import { stageScenario, type Staged } from '../../boards/scripts.ts';
import type { RecordingOptions, Run, Scenario } from '../../headless.ts';
import type { Preset } from '../../preset/schema.ts';

/** A scenario as one variant plays it, and what stood in the way. */
export interface Take {
  staged?: Staged;
  faults: string[];
}

/** Numbers tried in place of a scenario's own, on its first play of that effect. Never saved. */
export interface Trial {
  effect: string;
  inputs: Record<string, number | string | boolean>;
}

export function withTrial<S extends Scenario>(scenario: S, trial: Trial | undefined): S {
  if (!trial) return scenario;
  const { events } = scenario;
  const index = events.findIndex((event) => event.type === 'play' && event.effect === trial.effect);
  const event = events[index];
  if (event?.type !== 'play') return { ...scenario, events: [...events, { type: 'play', ...trial }] };
  return {
    ...scenario,
    events: events.with(index, { ...event, inputs: { ...event.inputs, ...trial.inputs } }),
  };
}

export function takeOf(
  script: BoardScript,
  preset: Preset,
  scenario: Scenario,
  trial: Trial | undefined,
  options: RecordingOptions,
): Take {
  const faults = new Set<string>();
  const tried: BoardScript = {
    ...script,
    expand: (written, values) => withTrial(script.expand?.(written, values) ?? written, trial),
  };
  try {
    const staged = stageScenario(tried, preset, scenario, {
      ...options,
      onError: ({ message }) => faults.add(message),
    });
    return { staged, faults: [...faults] };
  } catch (error) {
    return { faults: [(error as Error).message] };
  }
}

export function playingIn(run: Run | undefined): ReadonlySet<string> {
  const sources = new Set<string>();
  for (let { source } of run?.parts ?? []) {
    for (; source && !sources.has(source); source = source.slice(0, Math.max(0, source.lastIndexOf('/'))))
      sources.add(source);
  }
  return sources;
}
