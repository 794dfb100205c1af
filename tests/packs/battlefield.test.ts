import { expect, test } from 'vitest';
import { CAMPS, HEROES } from '../../src/lib/boards/battlefield/map.ts';
import { campsAfter } from '../../src/lib/boards/battlefield/scene.ts';
import battlefield from '../../src/lib/boards/battlefield/script.ts';
import { stageScenario } from '../../src/lib/boards/scripts.ts';
import { starterPreset } from '../starter.ts';

const preset = starterPreset('battlefield');

const starts = [...'abcde'].map((name, at) => ({
  at,
  type: 'mission_start',
  mission: name,
  hero: name,
  camp: name,
}));
const use = (at, tool, mission = 'a') => ({ at, type: 'tool_use', mission, tool });
const runOf = (events, options = {}, on = preset) =>
  stageScenario(battlefield, on, { start: { log: [...starts, ...events] }, events: [] }, options).run;
const showing = (run, timeMs, id) =>
  run.sample(timeMs).layers.filter(({ source }) => source.endsWith(`/${id}`)).length;
const campOf = (run, timeMs) =>
  campsAfter(
    [],
    run.boardEvents.filter(({ atMs }) => atMs <= timeMs),
  )[0]!;
const playsAt = (run, timeMs, effect) =>
  run.plays.filter(
    (play) => play.effect.name === effect && play.origin.realMs <= timeMs && play.cutMs > timeMs,
  ).length;

test.each([
  ['Edit', 'blade'],
  ['Bash', 'fireball'],
  ['Grep', 'falcon'],
  ['Read', 'arrow'],
  ['Teleport', 'stone'],
])('%s sends a %s from hero to camp, and is over within a second', (tool, id) => {
  const run = runOf([use(700, tool)]);
  expect(showing(run, 800, id)).toBe(1);
  const { place, other } = run.parts.find(({ source }) => source.endsWith(`/${id}`))!;
  expect([place.x, place.y, other.x, other.y]).toEqual([HEROES[0].x, HEROES[0].y, CAMPS[0].x, CAMPS[0].y]);
  expect(run.sample(1800).layers).toEqual([]);
});

test.each([
  ['strike', 8, 30, (at, mission) => use(at, 'Read', mission)],
  ['counter', 4, 30, (at, mission) => ({ at, type: 'tool_result', mission, ok: false })],
  ['raze', 3, 5, (at, mission) => ({ at, type: 'task_verification', mission, ok: true })],
])('of many plays of %s, %i show at once, and all expire', (effect, cap, count, event) => {
  const run = runOf(Array.from({ length: count }, (_, index) => event(700 + index, 'abcde'[index % 5])));
  expect(playsAt(run, 750, effect)).toBe(cap);
  expect(run.sample(3900).layers).toEqual([]);
});

test('edits in a row read "Combo 2" to "Combo 4", each with its chip of 7', () => {
  const run = runOf([0, 1, 2, 3, 4].map((index) => use(100 + 1200 * index, 'Edit')));
  const texts = [0, 1, 2, 3, 4].map((index) => run.sample(500 + 1200 * index).texts.map(({ text }) => text));
  expect(texts).toEqual([['-7'], ['Combo 2', '-7'], ['Combo 3', '-7'], ['Combo 4', '-7'], ['Combo 4', '-7']]);
});

test('the ladder of props ends in a siege at 9 s', () => {
  const run = runOf([]);
  expect([1999, 2000, 4000, 6500, 9000].map((timeMs) => campOf(run, timeMs).props)).toEqual([0, 1, 2, 3, 4]);
  expect(run.sample(9300).texts[0]!.text).toBe('Siege!');
});

test('a camp burns with gold sparks and no words', () => {
  const run = runOf([{ at: 700, type: 'task_verification', mission: 'a', ok: true }]);
  expect(showing(run, 1200, 'gold-sparks')).toBe(1);
  expect(run.plays.find(({ effect }) => effect.name === 'raze')!.parts.filter(({ text }) => text)).toEqual(
    [],
  );
});

test('under reduced motion nothing flies or shakes, and the still twins are the same', () => {
  const events = [use(700, 'Bash'), { at: 800, type: 'task_verification', mission: 'b', ok: true }];
  const calm = runOf(events, { settings: { reducedMotion: true } });
  expect(calm.sample(850)).toMatchObject({ particleCount: 0, stage: { x: 0, y: 0 } });
  expect([showing(calm, 850, 'fireball'), showing(calm, 850, 'mark')]).toEqual([0, 1]);
  expect(campOf(calm, 5000)).toMatchObject({ strike: 'command', hp: 90, chip: 10, props: 2 });
});

test('a system that is not in the preset leaves no mark on the camps', () => {
  const run = runOf(
    [use(100, 'Edit'), use(200, 'Edit')],
    { onError: () => undefined },
    starterPreset('battlefield', ['strikes']),
  );
  expect(campOf(run, 20_000)).toMatchObject({ strike: 'edit', hp: 100, combo: 1, props: 0 });
});

test("a broken event of a scenario's log is named by its number", () => {
  expect(() => runOf([{ at: 9, type: 'tool_use', mission: 'a' }])).toThrow('event 6: "tool" is missing');
});
