import { describe, expect, test } from 'vitest';
import chess from '../../src/lib/boards/chess/script.ts';
import { stageScenario } from '../../src/lib/boards/scripts.ts';
import { simulate } from '../../src/lib/headless.ts';
import { starterPack, starterPreset } from '../starter.ts';
import { everyMs, layerOf, spanOf } from './sampling.ts';

const pack = starterPack('combat');
const preset = starterPreset(
  'combat',
  pack.systems.map(({ id }) => id),
);

const play = (effect: string, inputs = {}, options = {}) => simulate(preset, effect, inputs, options);

test('a reforge converges, flashes, pops and fades, in turn', () => {
  const run = play('reforge');
  expect(['shards', 'flash', 'pop', 'ankh-ring', 'pillar', 'halo'].map((id) => spanOf(run, id))).toEqual([
    [0, 260],
    [260, 320],
    [320, 540],
    [320, 540],
    [320, 540],
    [540, 1340],
  ]);
  expect(run.sample(259)).toMatchObject({ particleCount: 12, roles: { target: { opacity: 0 } } });
  expect(layerOf(run, 'shards')).toMatchObject({ pattern: 'converge', radiusPx: 1.5 * 76 });
  expect(layerOf(run, 'ankh-ring')).toMatchObject({ sizeOfRole: 1.5 });
  expect(run.sample(320).roles.target).toMatchObject({ scale: expect.closeTo(0.6), opacity: 1 });
  expect(run.sample(540).roles.target!.scale).toBe(1);
  expect(play('aegis-shattered').sample(0).texts).toMatchObject([{ text: '✦ AEGIS shattered' }]);
});

test('a check pulses twice, reddens the edges by 25% for 900 ms and glows for 1.2 s', () => {
  const run = play('check');
  expect(['rim', 'vignette', 'ember'].map((id) => spanOf(run, id))).toEqual([
    [0, 800],
    [0, 900],
    [0, 1200],
  ]);
  expect(run.sample(410).layers).toContainEqual({
    source: 'check-and-mate/check/rim',
    type: 'shape',
    ageMs: 10,
  });
  expect(Math.max(...everyMs(run).map((t) => run.sample(t).washes[0]?.opacity ?? 0))).toBe(0.25);
});

test('a final blow runs at 0.35 for 700 ms, leaning 1.04 toward the victim, and snaps back', () => {
  const run = play('final-blow', { target: { x: 520, y: 120 } });
  expect([0, 699, 700].map((t) => run.sample(t).timeScale)).toEqual([0.35, 0.35, 1]);
  const { x, y, scale, saturation } = run.sample(600).stage;
  expect(scale).toBeCloseTo(1.04);
  // The victim is the one point that the zoom about the stage's centre leaves where it was.
  expect(320 + 200 * scale + x).toBeCloseTo(520);
  expect(320 - 200 * scale + y).toBeCloseTo(120);
  expect(saturation).toBeLessThan(1);
  expect(run.sample(800).stage).toMatchObject({ scale: 1, saturation: 1 });
});

test('a clang slides 80% of the way, pushes the defender 2 px and hops home', () => {
  const run = play('clang', { source: 'source', target: 'target' });
  const way = run.places.target!.x - run.places.source!.x;
  const poses = everyMs(run).map((t) => run.sample(t).roles);
  expect(Math.max(...poses.map(({ source }) => source?.x ?? 0))).toBeCloseTo(0.8 * way);
  expect(Math.max(...poses.map(({ target }) => target?.x ?? 0))).toBeCloseTo(2);
  expect(Math.min(...poses.map(({ target }) => target?.x ?? 0))).toBeLessThan(0);
  expect(Math.min(...poses.map(({ source }) => source?.y ?? 0))).toBeLessThan(-5);
  expect(poses.at(-1)).toEqual({});
  expect([layerOf(run, 'spark-crosses'), layerOf(run, 'shield-chips')]).toMatchObject([
    { count: 2 },
    { count: 4 },
  ]);
});

describe('idle life', () => {
  const range = (values: number[]) =>
    [Math.min(...values), Math.max(...values)].map((value) => +value.toFixed(3));
  const over = (ms: number) => Array.from({ length: ms / 10 }, (_, step) => 10 * step);

  test('pieces breathe by 1 px, 1.5 s each way, each in its own phase and with its shadow in step', () => {
    const run = play('breathe');
    const pose = (t: number, index = 0) => run.sample(t).roles[`pieces-${index}`]!;
    expect(range(over(3000).map((t) => pose(t).y))).toEqual([-1, 1]);
    expect(pose(1700).y).toBeCloseTo(-pose(200).y);
    expect(pose(200, 1).y).not.toBeCloseTo(pose(200).y);
    const shadow = (t: number) => Number(pose(t).properties['--shadow']);
    expect(Math.sign(shadow(1700) - shadow(200))).toBe(Math.sign(pose(1700).y - pose(200).y));
  });

  test('the stage drifts by 3 px over 8 s', () => {
    const run = play('drift');
    expect(range(over(8000).map((t) => run.sample(t).stage.x))).toEqual([-3, 3]);
    expect(run.sample(9000).stage.x).toBeCloseTo(run.sample(1000).stage.x);
  });

  test.each([{ fast: true }, { reducedMotion: true }])('both stop under %o', (settings) => {
    for (const effect of ['breathe', 'drift']) expect(play(effect, {}, { settings }).parts).toEqual([]);
  });

  test('a glide leaves 3 afterimages, and a landing raises 6 motes, or 10 after an attack', () => {
    expect(layerOf(play('glide'), 'afterimages')).toMatchObject({ count: 3, gapMs: 40, opacity: 0.25 });
    expect([false, true].map((attacked) => play('land', { attacked }).sample(0).particleCount)).toEqual([
      6, 10,
    ]);
  });

  test('an illegal move knocks twice, the second time more softly', () => {
    const run = play('illegal');
    const xs = everyMs(run).map((t) => run.sample(t).roles.target?.x ?? 0);
    const peaks = xs.filter((x, t) => x > 0 && x > xs[t - 1]! && x >= xs[t + 1]!);
    expect(peaks).toHaveLength(2);
    expect(peaks[1]).toBeLessThan(peaks[0]!);
  });
});

test('a reticle tells a sure kill from a bounce', () => {
  expect([14, 15].map((hp) => play('reticle', { damage: 14, hp }).sample(500).texts[0]!.text)).toEqual([
    'SURE KILL · 14 dmg',
    'BOUNCE · 14 dmg',
  ]);
});

test('the cut-in freezes for 80 ms, wipes for 180, holds for 300 and flashes for 70', () => {
  const run = play('cut-in');
  expect([79, 80].map((t) => run.sample(t).timeScale)).toEqual([0, 1]);
  expect([spanOf(run, 'banner'), spanOf(run, 'white-flash')]).toEqual([
    [80, 630],
    [560, 630],
  ]);
  expect(layerOf(run, 'impact')).toMatchObject({ atMs: 630 });
  expect(layerOf(run, 'brass-thump')).toMatchObject({ frequencyHz: 130, endFrequencyHz: 55 });
});

test('the cut-in was approved and then removed, and the reticles began as a proposal', () => {
  const history = (id: string) =>
    pack.systems
      .find((system) => system.id === id)!
      .decisions.map(({ kind, variant, at }) => `${at.slice(0, 10)} ${kind} ${variant}`);
  expect(history('super-cut-in').slice(0, 3)).toEqual([
    '2026-09-13 approve divine-decree',
    '2026-09-14 remove divine-decree',
    '2026-09-14 propose quiet-decree',
  ]);
  expect(history('reticles')[0]).toBe('2026-09-13 propose skull-and-shield');
});

test.each(pack.systems)(
  'every scenario of $id plays on the board, and its poster shows the system at work',
  ({ id, scenarios }) => {
    for (const written of scenarios) {
      const { scenario, run } = stageScenario(chess, preset, written);
      const posterMs = written.posterMs ?? run.duration / 4;
      const showing = run
        .sample(posterMs)
        .layers.filter(({ source }) => id === 'house-rules' || source.startsWith(id));
      expect(showing, written.id).not.toEqual([]);
      expect(chess.standIn(scenario, run, run.duration).pieces).not.toEqual([]);
    }
  },
);
