import fc from 'fast-check';
import { expect, test } from 'vitest';
import { runGates } from '../../src/lib/gates/index.ts';
import { simulate } from '../../src/lib/headless.ts';
import { anyPreset } from '../engine/arbitrary.ts';
import { makePreset, track } from '../make-preset.ts';

const PLACES = {
  a: { x: 100, y: 100, width: 80, height: 80 },
  far: { x: 500, y: 500, width: 80, height: 80 },
};

/** What is left of each play's first layer, as a share of its strength and size. */
function left(layers, times, targetOf = () => 'a') {
  const events = times.map((atMs, index) => ({
    type: 'play',
    effect: 'hit',
    atMs,
    inputs: { target: targetOf(index) },
  }));
  const { plays } = simulate(makePreset({ hit: layers }), { places: PLACES, events });
  return plays.map(({ parts: [part] }) => Number((part.gain * (part.shrunk ?? 1)).toFixed(3)));
}

const FIFTHS = [0, 200, 400, 600, 800];
const ring = { type: 'shape', sizeOfRole: 0, sizePx: 288, durationMs: 100 };

test("the stage's shakes share 12 px a second, or the amplitude of the largest", () => {
  expect(left([{ type: 'shake', amplitudePx: 5 }], [...FIFTHS, 1500])).toEqual([1, 1, 0.4, 0, 0, 1]);
  expect(left([{ type: 'shake', amplitudePx: 20 }], [0, 500, 1000])).toEqual([1, 0, 1]);
});

test('the fourth wash or tint within a second is left out', () => {
  expect(left([{ type: 'wash' }], [...FIFTHS, 2000])).toEqual([1, 1, 1, 0, 0, 1]);
  expect(left([{ type: 'motion', tracks: [track('tint', 1, 0)] }], FIFTHS)).toEqual([1, 1, 1, 0, 0]);
});

test('a large drawing shrinks to a radius of 36 px twice, and is then left out', () => {
  expect(left([ring], [0, 100, 200, 300, 400, 500])).toEqual([1, 1, 1, 0.25, 0.25, 0]);
});

test('small drawings, and drawings on other spots, are left alone', () => {
  expect(left([{ ...ring, sizePx: 72 }], FIFTHS)).toEqual([1, 1, 1, 1, 1]);
  expect(left([ring], FIFTHS, (index) => (index % 2 ? 'a' : 'far'))).toEqual([1, 1, 1, 1, 1]);
});

test('the third text on a spot shrinks to 18 px, and is never left out', () => {
  expect(left([{ type: 'text', sizePx: 36 }], FIFTHS)).toEqual([1, 1, 0.5, 0.5, 0.5]);
});

test('the stage stops shaking in a storm, but not for one blow on many targets', () => {
  const preset = makePreset({ hit: [{ type: 'shake', durationMs: 500, decayMs: 0 }, ring] });
  const shakeAt = (stepMs) => {
    const events = Array.from({ length: 8 }, (_, index) => ({
      type: 'play',
      effect: 'hit',
      atMs: index * stepMs,
      inputs: { target: 'a' },
    }));
    return Math.abs(simulate(preset, { places: PLACES, events }).sample(300).stage.x);
  };
  expect(shakeAt(20)).toBe(0);
  expect(shakeAt(0)).toBeGreaterThan(0);
});

test('a single play is never turned down', () => {
  fc.assert(
    fc.property(anyPreset(), (preset) => {
      const [name] = Object.keys(preset.systems.test.effects);
      const [limited, free] = [true, false].map(
        (limiter) => simulate(preset, name, { n: 1, d: 1 }, { limiter }).parts,
      );
      expect(limited).toEqual(free);
    }),
    { seed: 6, numRuns: 50 },
  );
});

test('the gates come to a verdict in finite numbers on any preset, even at the limits of the format', async () => {
  await fc.assert(
    fc.asyncProperty(anyPreset({ isExtreme: true }), async (preset) => {
      for (const { message, scene } of (await runGates(preset)).findings) {
        expect(message).not.toMatch(/NaN|undefined|Infinity/);
        expect(Number.isFinite(scene?.atMs ?? 0)).toBe(true);
      }
    }),
    { seed: 6, numRuns: 30, endOnFailure: true },
  );
});

test('repeats of a shake that is mostly tilt or zoom are turned down like those of any other', () => {
  for (const numbers of [{ tiltDeg: 2.5 }, { zoom: 1.04 }, { dipPx: 12 }]) {
    const preset = makePreset({ hit: [{ type: 'shake', amplitudePx: 1, ...numbers }] });
    const { parts } = simulate(preset, {
      events: [0, 300].map((atMs) => ({ type: 'play', effect: 'hit', atMs })),
    });
    expect(parts.map(({ gain }) => Math.round(100 * gain))).toEqual([100, 0]);
  }
});
