import type { Input } from './effect.ts';

/** A value with which an input plays. A role is given by the names of its places. */
export function sampleOf(input: Input, name: string): string | number | boolean | string[] {
  if (input.type === 'role') return input.list ? [0, 1, 2].map((index) => `${name}-${index}`) : name;
  if (input.default !== undefined) return input.default;
  if (input.type === 'number') return Math.min(input.max, Math.max(input.min, 1));
  return input.type === 'option' ? input.options[0]! : input.type === 'colour' ? '#ffffff' : name;
}
