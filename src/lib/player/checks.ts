import { didYouMean } from '../engine/nearest.ts';
import { clamp } from '../engine/numbers.ts';
import { DEFAULT_SETTINGS, type Settings } from '../engine/settings.ts';

export function finite(value: unknown, what: string): number {
  if (Number.isFinite(value)) return value as number;
  throw new Error(
    `${what} is ${typeof value === 'string' ? `"${value}"` : String(value)}, but must be a finite number.`,
  );
}

/** The settings that are set, with strengths kept from 0 to 1. Throws on a wrong name or value. */
export function checkSettings(settings: Partial<Settings>): Partial<Settings> {
  const entries = Object.entries(settings).filter(([, value]) => value !== undefined);
  return Object.fromEntries(
    entries.map(([name, value]) => {
      const kind = typeof DEFAULT_SETTINGS[name as keyof Settings];
      if (kind === 'number') return [name, clamp(finite(value, `The setting "${name}"`), 0, 1)];
      if (kind !== 'boolean')
        throw new Error(`There is no setting "${name}".${didYouMean(name, Object.keys(DEFAULT_SETTINGS))}`);
      if (typeof value !== kind) throw new Error(`The setting "${name}" must be true or false.`);
      return [name, value];
    }),
  );
}
