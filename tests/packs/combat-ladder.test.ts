import { describe, expect, test } from 'vitest';
import { simulate, type Run } from '../../src/lib/headless.ts';
import { starterPack, starterPreset } from '../starter.ts';
import { layerOf } from './sampling.ts';

const ladder = starterPreset('combat', ['house-rules', 'overkill-ladder']);
const both = starterPreset('combat', ['house-rules', 'overkill-ladder', 'element-hits']);

const HP = 1000;
/** Each tier by its least and its greatest whole damage against that HP. */
const TIERS = [
  {
    id: 'T1',
    edges: [1000, 1499],
    stopMs: 0,
    shards: 12,
    motes: 8,
    px: 2,
    ms: 120,
    tilt: 0,
    zoom: 1,
    dip: 0,
    jostle: 0,
  },
  {
    id: 'T2',
    edges: [1500, 2999],
    stopMs: 60,
    shards: 16,
    motes: 0,
    px: 5,
    ms: 220,
    tilt: 0.6,
    zoom: 1,
    dip: 0,
    jostle: 0,
  },
  {
    id: 'T3',
    edges: [3000, 5999],
    stopMs: 100,
    shards: 24,
    motes: 0,
    px: 9,
    ms: 320,
    tilt: 1.2,
    zoom: 1.02,
    dip: 0,
    jostle: 3,
  },
  {
    id: 'T4',
    edges: [6000, 1e8],
    stopMs: 140,
    shards: 34,
    motes: 0,
    px: 14,
    ms: 420,
    tilt: 2,
    zoom: 1.03,
    dip: 6,
    jostle: 5,
  },
];
const AT_REST = { x: 0, y: 0, rotate: 0, scale: 1 };

const envelope = (t: number) => Math.exp(-t / 90);
const steps = (untilMs: number) => Array.from({ length: Math.ceil(untilMs / 7) }, (_, step) => 7 * step);

/** Holds a signal to A · e^(-t/90) · sin(2π · 20 Hz · t + φ). Two samples a quarter period apart give φ. */
function expectDampedSine(signal: (t: number) => number, amplitude: number, durationMs: number) {
  const phase = Math.atan2(signal(0), signal(12.5) / envelope(12.5));
  for (const t of steps(durationMs))
    expect(signal(t)).toBeCloseTo(amplitude * envelope(t) * Math.sin(2 * Math.PI * 0.02 * t + phase), 6);
  return phase;
}

describe.each(TIERS)('$id', ({ id, edges, stopMs, shards, motes, px, ms, tilt, zoom, dip, jostle }) => {
  test.each(edges)('plays the table at a damage of %d', (damage) => {
    const run = simulate(ladder, 'hit', { damage, hp: HP }, { seed: 7 });
    const frame = (t: number) => run.sample(stopMs + t);

    for (const t of stopMs ? [0, stopMs - 0.1] : [])
      expect(run.sample(t)).toMatchObject({ timeScale: 0, stage: AT_REST, particleCount: 0 });
    expect(frame(0)).toMatchObject({ timeScale: 1, particleCount: shards + motes });
    expect(frame(0).layers.map(({ source }) => source)).toContain(`overkill-ladder/hit/ladder/${id}/shake`);

    expectDampedSine((t) => frame(t).stage.x, px, ms);
    expectDampedSine((t) => frame(t).stage.y - dip * envelope(t), px, ms);
    expectDampedSine((t) => frame(t).stage.rotate, tilt, ms);
    expectDampedSine((t) => frame(t).roles['neighbors-3']?.x ?? 0, jostle, ms);
    for (const t of steps(ms)) expect(frame(t).stage.scale).toBeCloseTo(1 + (zoom - 1) * envelope(t), 9);
    expect(frame(ms - 0.1).stage.x).not.toBe(0);
    expect(frame(ms).stage).toMatchObject(AT_REST);
    expect(run.sample(run.duration)).toMatchObject({ layers: [], particleCount: 0 });
  });
});

test.each([0, 999])('T0 at a damage of %d shakes only the target, by 4 px for 260 ms', (damage) => {
  const run = simulate(ladder, 'hit', { damage, hp: HP });
  const x = (t: number) => run.sample(t).roles.target?.x ?? 0;
  for (const t of steps(run.duration))
    expect(run.sample(t)).toMatchObject({ timeScale: 1, stage: AT_REST, particleCount: 0 });
  expect(Math.hypot(x(0), x(12.5))).toBeCloseTo(4);
  expect(Math.hypot(x(247), x(259.5))).toBeCloseTo(4);
  expect(x(260)).toBe(0);
  expect(layerOf(run, 'slash')).toMatchObject({ shape: 'slash' });
});

test('every axis of every hit has a phase of its own', () => {
  const phases = [1, 2].flatMap((seed) => {
    const run = simulate(ladder, 'hit', { damage: 24, hp: 6 }, { seed });
    return (['x', 'y', 'rotate'] as const).map((axis) =>
      expectDampedSine((t) => run.sample(100 + t).stage[axis], axis === 'rotate' ? 1.2 : 9, 320).toFixed(3),
    );
  });
  expect(new Set(phases).size).toBe(6);
});

test('the upper tiers have their extras', () => {
  const extra = (damage: number, id: string) => layerOf(simulate(ladder, 'hit', { damage, hp: 6 }), id);
  expect(extra(6, 'dust-ring')).toMatchObject({ shape: 'shockwave' });
  expect(extra(9, 'ember-ring')).toMatchObject({ shape: 'shockwave' });
  expect(extra(18, 'shockwave')).toMatchObject({ shape: 'square', sizeOfRole: 1.4 });
  expect(extra(18, 'tile-crack')).toMatchObject({ shape: 'cracks', sizeOfRole: 1 });
  expect(extra(36, 'cracks')).toMatchObject({ shape: 'cracks', count: 5 });
});

test('a hit on no HP is an annihilation', () => {
  expect(simulate(ladder, 'hit', { damage: 1, hp: 0 }).sample(140).particleCount).toBe(34);
});

test.each([
  ['fire', '#ff6b4a', 12],
  ['water', '#4aa3ff', 10],
  ['grass', '#58c470', 8],
  ['light', '#f5c84c', 8],
  ['dark', '#8a5cf6', 6],
  ['neutral', '#ff5a4e', 0],
  [undefined, '#ff5a4e', 0],
])(
  'the element %s colours the number %s and adds %d particles to a bounce or a kill',
  (element, colour, count) => {
    const bounce = simulate(both, 'hit', { damage: 5, hp: 6, element }).sample(0);
    expect(bounce).toMatchObject({ particleCount: count, texts: [{ text: '5', colour }] });
    const kill = simulate(both, 'hit', { damage: 42, hp: 6, element }).sample(140);
    expect(kill).toMatchObject({ particleCount: 34 + count, texts: [{ text: '42', colour }] });
  },
);

test("fire's scorch lasts 2 s and light's rays 120 ms", () => {
  const hit = (element: string) => simulate(both, 'hit', { damage: 5, hp: 6, element });
  expect(layerOf(hit('fire'), 'scorch')).toMatchObject({ shape: 'scorch', durationMs: 2000 });
  expect(layerOf(hit('light'), 'rays')).toMatchObject({ shape: 'rays', durationMs: 120 });
});

describe('the variants that were not approved', () => {
  const { variants } = starterPack('combat').systems.find(({ id }) => id === 'overkill-ladder')!;
  const hit = (variant: string, damage: number) => {
    const { content } = variants.find(({ id }) => id === variant)!;
    return simulate({ ...ladder, systems: { variant: content } }, 'hit', { damage, hp: 6, element: 'water' });
  };
  const flashes = (run: Run, t: number) => run.sample(t).washes.filter(({ role }) => role === 'viewport');

  test('"With flash" covers the screen for 90 ms at T4, from white to the element\'s colour', () => {
    const run = hit('with-flash', 42);
    expect([0, 89.99, 90].map((t) => flashes(run, t)[0]?.colour.slice(0, 7))).toEqual([
      '#ffffff',
      '#4aa3ff',
      undefined,
    ]);
    expect(flashes(hit('with-flash', 24), 0)).toEqual([]);
  });

  test('"Linked tilt" turns by 0.35° for each px', () => {
    const run = hit('linked-tilt', 24);
    expectDampedSine((t) => run.sample(100 + t).stage.rotate, 9 * 0.35, 320);
  });
});

describe('the house rules', () => {
  const T4 = { damage: 42, hp: 6, element: 'fire' };

  test('fast mode takes 0.6 of the time at the same 20 Hz', () => {
    const run = simulate(both, 'hit', T4, { settings: { fast: true } });
    expect(run.duration).toBeCloseTo(0.6 * simulate(both, 'hit', T4).duration);
    expect(run.sample(140).stage.x / run.sample(90).stage.x).toBeCloseTo(Math.exp(-50 / 54));
  });

  test('reduced motion keeps the stage still, and the number', () => {
    const run = simulate(both, 'hit', T4, { settings: { reducedMotion: true } });
    for (const t of steps(600)) expect(run.sample(t).stage).toMatchObject(AT_REST);
    expect(run.sample(200).texts).toMatchObject([{ text: '42' }]);
  });

  test('lite mode has no particles', () => {
    expect(simulate(both, 'hit', T4, { settings: { lite: true } }).sample(200).particleCount).toBe(0);
  });
});

test('the number of a kill on the top rank stays on the board', () => {
  const target = { x: 92, y: 16, width: 76, height: 76 };
  const run = simulate(starterPreset('combat'), 'hit', { target, damage: 42, hp: 6 });
  const heights = [200, 500, 1100].map((t) => run.sample(t).texts[0]!.y);
  expect(Math.min(...heights)).toBeGreaterThan(20);
  expect(heights[2]).toBeLessThan(heights[0]!);
});
