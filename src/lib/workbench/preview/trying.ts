import * as v from 'valibot';
import type { Effect, Input } from '../../preset/effect.ts';
import { ScenarioSchema, type Scenario } from '../../preset/schema.ts';

/** A value with which an input plays. */
export function sampleOf(input: Input, name: string): string | number | boolean | string[] {
  if (input.type === 'role') return input.list ? [0, 1, 2].map((index) => `${name}-${index}`) : name;
  if (input.default !== undefined) return input.default;
  if (input.type === 'number') return Math.min(input.max, Math.max(input.min, 1));
  return input.type === 'option' ? input.options[0]! : input.type === 'colour' ? '#ffffff' : name;
}

export function playOf(name: string, { inputs }: Pick<Effect, 'inputs'>): Scenario['events'][number] {
  const given = Object.entries(inputs).filter(([, input]) =>
    input.type === 'role' ? !input.optional : input.default === undefined,
  );
  const samples = given.map(([key, input]) => [key, sampleOf(input, key)]);
  return { type: 'play', atMs: 0, effect: name, inputs: Object.fromEntries(samples) };
}

/** A scenario that plays one effect once or, without one, shows the board at rest. */
export function scenarioFor(id: string, effect?: [name: string, effect: Effect]): Scenario {
  return v.parse(ScenarioSchema, {
    id,
    title: effect?.[0] ?? 'At rest',
    events: effect ? [playOf(...effect)] : [],
  });
}
