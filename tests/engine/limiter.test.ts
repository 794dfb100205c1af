import { expect, test } from 'vitest';
import { simulate } from '../../src/lib/headless.ts';
import { makePreset } from '../make-preset.ts';

test('repeats of a shake that is mostly tilt or zoom are turned down like those of any other', () => {
  for (const numbers of [{ tiltDeg: 2.5 }, { zoom: 1.04 }, { dipPx: 12 }]) {
    const preset = makePreset({ hit: [{ type: 'shake', amplitudePx: 1, ...numbers }] });
    const { parts } = simulate(preset, {
      events: [0, 300].map((atMs) => ({ type: 'play', effect: 'hit', atMs })),
    });
    expect(parts.map(({ gain }) => Math.round(100 * gain))).toEqual([100, 0]);
  }
});
