import { describe, expect, test } from 'vitest';
import { stageScenario } from '../../src/lib/boards/scripts.ts';
import farm from '../../src/lib/boards/survival/script.ts';
import { simulate } from '../../src/lib/headless.ts';
import { starterPack, starterPreset } from '../starter.ts';
import { agesOf, framesOf, layerOf, spanOf } from './sampling.ts';

const preset = starterPreset('survival');
const { systems } = starterPack('survival');
const play = (effect, inputs = {}, options = {}) => simulate(preset, effect, inputs, options);
const system = (id) => systems.find((one) => one.id === id)!;
const scenario = (id, name) =>
  stageScenario(
    farm,
    preset,
    system(id).scenarios.find((one) => one.id === name)!,
  ).run;
const peak = (frames, read) => Math.max(...frames.map((frame) => Math.abs(read(frame))));
const quadOut = (share) => 1 - (1 - share) ** 2;

describe.each([
  ['tool', 100, 0.005],
  ['zombie-hit', 200, 0.008],
  ['heavy-hit', 200, 0.01],
  ['raider', 250, 0.01],
  ['tree', 300, 0.012],
  ['explosion', 400, 0.015],
  ['collapse', 500, 0.02],
])('the shake of %s', (cause, durationMs, share) => {
  test(`lasts ${durationMs} ms and reaches ${share} of the stage to its last moment`, () => {
    expect(spanOf(play('shake', { cause }), 'shake')).toEqual([0, durationMs]);
    const runs = Array.from({ length: 150 }, (_, seed) => play('shake', { cause }, { seed }));
    for (const timeMs of [0, durationMs - 1]) {
      const frames = runs.map((run) => run.sample(timeMs));
      for (const [axis, sidePx] of [
        ['x', 1280],
        ['y', 720],
      ]) {
        const reached = peak(frames, ({ stage }) => stage[axis]) / (share * sidePx);
        expect(reached).toBeLessThanOrEqual(1);
        expect(reached).toBeGreaterThan(0.8);
      }
    }
  });
});

test('the second variant of the shake dies away', () => {
  const { content } = system('screen-shake').variants.find(({ id }) => id === 'decaying')!;
  const decaying = { ...preset, systems: { ...preset.systems, 'screen-shake': content } };
  const frames = framesOf(simulate(decaying, 'shake', { cause: 'collapse' }));
  expect(peak(frames.slice(450), ({ stage }) => stage.x)).toBeLessThan(
    peak(frames, ({ stage }) => stage.x) / 4,
  );
});

test.each([
  ['damage', '#ff0000', 100],
  ['heal', '#00ff00', 150],
  ['level-up', '#ffd700', 300],
  ['raid', '#ff0000', 1000],
  ['victory', '#ffffff', 500],
])('the flash of %s is %s over the stage, and fades evenly in %i ms', (kind, colour, durationMs) => {
  const run = play('flash', { kind });
  const [first] = run.sample(0).washes;
  expect(first).toMatchObject({ role: 'stage', kind: 'flash', colour: expect.stringContaining(colour) });
  for (const share of [0.25, 0.9])
    expect(run.sample(share * durationMs).washes[0]!.opacity).toBeCloseTo(first!.opacity * (1 - share));
  expect(run.sample(durationMs).washes).toEqual([]);
});

test('a raid replaces a running flash', () => {
  const run = scenario('flashes', 'raid-replaces');
  const coloursAt = (timeMs) => run.sample(timeMs).washes.map(({ colour }) => colour.slice(0, 7));
  expect([coloursAt(119), coloursAt(121)]).toEqual([['#ffd700'], ['#ff0000']]);
});

test('of four damage flashes in a second, three show', () => {
  const run = scenario('flashes', 'strobe');
  const shown = [0, 250, 500, 750].map((timeMs) =>
    run.sample(timeMs).washes.some(({ opacity }) => opacity > 0),
  );
  expect(shown).toEqual([true, true, true, false]);
});

test.each([
  ['damage', '-7', '#ff0000'],
  ['critical', '-7', '#ffd700'],
  ['heal', '+7', '#00ff00'],
  ['xp', '+7', '#00bfff'],
])('a number for %s reads %s in %s, and rises 40 px as it fades over a second', (kind, text, colour) => {
  const run = play('number', { kind, amount: 7 });
  const [start, later] = [0, 750].map((timeMs) => run.sample(timeMs).texts[0]!);
  expect(start).toMatchObject({ text, colour, opacity: 1 });
  expect([start!.y - later!.y, later!.opacity, run.duration]).toEqual([30, 0.25, 1000]);
  expect(layerOf(run, 'number')).toMatchObject({
    font: expect.stringMatching(/^Arial/),
    weight: 700,
    sizePx: 24,
    outlinePx: 3,
    outlineColour: '#000000',
  });
});

describe('a hit', () => {
  test.each([
    [4, 20],
    [14, 28],
    [60, 50],
  ])('of %i knocks back %i px from its source in 300 ms', (damage, reachPx) => {
    const run = play('enemy-hit', { damage });
    for (const timeMs of [75, 150, 300])
      expect(run.sample(timeMs).roles.target).toMatchObject({
        x: expect.closeTo(reachPx * quadOut(timeMs / 300)),
        y: 0,
      });
  });

  test('tints red for 100 ms', () => {
    const run = play('enemy-hit');
    expect(spanOf(run, 'tint')).toEqual([0, 100]);
    expect(run.sample(99).roles.target).toMatchObject({ tintColour: '#ff0000', tint: 0.75 });
  });

  test('stops that enemy alone, for 100 to 200 ms', () => {
    const run = scenario('hit-stun', 'alone');
    const turns = (role, fromMs, toMs) =>
      run.sample(fromMs).roles[role]!.rotate !== run.sample(toMs).roles[role]!.rotate;
    expect([turns('zombie-1', 700, 900), turns('zombie-1', 900, 950), turns('zombie-2', 700, 900)]).toEqual([
      false,
      true,
      true,
    ]);
    expect(run.sample(800).timeScale).toBe(1);
    expect([0, 999].map((stunMs) => spanOf(play('enemy-hit', { stunMs }), 'stun')[1])).toEqual([100, 200]);
  });

  test('restarts on a repeat, from where the enemy had got to', () => {
    const run = scenario('hit-stun', 'repeat');
    expect(['knockback', 'tint', 'stun'].map((id) => agesOf(run, id, 200))).toEqual([[50], [50], [50]]);
    const [before, after] = [149.9, 150].map((timeMs) => run.sample(timeMs).roles['zombie-1']!.x);
    expect(after).toBeCloseTo(before!, 1);
  });
});

test('a building site has its bar, dust every 2 s, and sparks only while someone works', () => {
  expect(layerOf(play('construction', { progress: 50 }), 'bar')).toMatchObject({
    ...{ sizeOfRole: 0, sizePx: 100, thicknessPx: 8, offsetYPx: -60, fill: 0.5 },
    ...{
      backColour: '#000000',
      edgeColour: '#ffffff',
      edgePx: 2,
      colours: ['#ff0000', '#ffff00', '#00ff00'],
    },
  });
  const run = scenario('construction', 'idle');
  expect([10, 1500, 2010, 4010].map((timeMs) => agesOf(run, 'dust', timeMs))).toEqual([[10], [], [10], [10]]);
  expect(spanOf(run, 'sparks')[0]).toBe(2200);
});

test('completion throws 20 sparkles at 100 to 200 px/s for a second', () => {
  const run = play('construction-complete');
  expect([0, 999, 1000].map((timeMs) => run.sample(timeMs).particleCount)).toEqual([20, 20, 0]);
  const toNothing = [
    { at: 0, value: 1 },
    { at: 1, value: 0, ease: 'linear' },
  ];
  expect(layerOf(run, 'sparkles')).toMatchObject({
    ...{ speedPxPerS: 200, speedJitter: 0.5, dragPerS: 0, spreadDeg: 360 },
    ...{ blend: 'add', size: toNothing, fade: toNothing },
  });
});

test('a zombie blackens, fades and halves in 800 ms, and only then drops its loot', () => {
  const run = play('zombie-death');
  expect(run.sample(0).particleCount).toBe(15);
  expect(play('zombie-death', { blood: true }).sample(0).particleCount).toBeGreaterThan(15);
  expect(run.sample(400).roles.target).toMatchObject({
    tintColour: '#000000',
    tint: 0.25,
    opacity: 0.75,
    scale: 0.875,
  });
  for (const name of ['zombie', 'zombie-blood'])
    expect(spanOf(scenario('deaths', name), 'bounce')[0]).toBe(800);
});

test('a raider drops the weapon, turns 180°, falls 20 px and fades in a second', () => {
  const run = scenario('deaths', 'raider');
  expect(spanOf(run, 'fall')).toEqual([0, 1000]);
  expect(run.sample(500).roles).toMatchObject({
    'raider-1': { rotate: 135, y: 15, opacity: 0.25 },
    'drop-raider-1': {},
  });
});

test.each(['smoke', 'dust', 'sparkle', 'blood', 'leaf', 'fire'])(
  'a burst of %s has the count asked for',
  (kind) => {
    expect([5, 33].map((count) => play('burst', { kind, count }).sample(0).particleCount)).toEqual([5, 33]);
  },
);

describe('the farm', () => {
  const expand = (written) => farm.expand!({ events: [], ...written }, {});

  test('places the farmer where the events before have left them', () => {
    const [walk, swing] = scenario('farming', 'dig').plays;
    expect(swing!.origin.realMs).toBe(spanOf(scenario('farming', 'dig'), 'hop')[1]);
    const [farmer] = swing!.inputs.source;
    expect([farmer.actor, farmer.place()]).toEqual(['farmer', walk!.inputs.to[0].place()]);
  });

  test('picks what lies under the pointer, through the camera', () => {
    const events = [
      { type: 'camera', x: 400, y: 60, zoom: 2 },
      { type: 'play', effect: 'burst', inputs: { target: 'site' } },
    ];
    expect(farm.pick!({ events }, 1, 'target', 200, 200).events[1]).toMatchObject({
      inputs: { target: 'tree' },
    });
  });

  test('names the key of a start or an event that it cannot read', () => {
    expect(() => expand({ start: { by: 'moon' } })).toThrow(
      'The survival board > by: the farm has no such place',
    );
    expect(() => expand({ events: [{ type: 'board', action: 'change', data: { built: 140 } }] })).toThrow(
      '> built',
    );
    expect(() => expand({ events: [{ type: 'board', action: 'move' }] })).toThrow('has no event "move"');
  });
});
