import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { trimsOf } from './camp.ts';
import { fold } from './fold.ts';
import { readEvents, readLog } from './log.ts';
import { campsAt } from './moment.ts';
import { describeCamp } from './summary.ts';

const TUNING = {
  comboWindowMs: 2000,
  comboStages: 4,
  editDamage: 7,
  commandDamage: 10,
  maxDrain: 85,
  bannerMs: 2000,
  tentsMs: 4000,
  ramMs: 6500,
  siegeMs: 9000,
  maxTrims: 3,
};

const start = (mission, more = {}) => ({ type: 'mission_start', mission, hero: 'h', camp: 'c', ...more });
const use = (tool, more = {}) => ({ type: 'tool_use', mission: 'm', tool, ...more });
const result = (ok) => ({ type: 'tool_result', mission: 'm', ok });
const end = (status, more = {}) => ({ type: 'mission_end', mission: 'm', status, ...more });
const verify = (more) => ({ type: 'task_verification', ok: true, ...more });

/** Events without a time come 10 ms apart. */
const battleOf = (...events) =>
  fold(readEvents(events.map((event, index) => ({ at: 10 * index, ...event }))), TUNING);
const cuesOf = (battle, effect) =>
  battle.cues.filter((cue) => cue.effect === effect).map(({ inputs }) => inputs);
const first = (battle, timeMs = Infinity) => campsAt(battle, timeMs)[0]!;

test('a tool use is a strike from hero to camp, and only a failed result comes back', () => {
  const battle = battleOf(start('m'), use('Teleport'), result(true), result(false));
  expect(cuesOf(battle, 'strike')).toEqual([{ source: 'hero-0', target: 'camp-0', category: 'other' }]);
  expect(cuesOf(battle, 'counter')).toEqual([{ source: 'camp-0', target: 'hero-0' }]);
  expect([first(battle, 29).countered, first(battle, 30).countered]).toEqual([false, true]);
});

test('a combo climbs to its top stage, and starts again after another kind or a pause', () => {
  const edits = Array(5).fill(use('Edit'));
  const battle = battleOf(
    start('m'),
    ...edits,
    use('Read'),
    use('Read', { at: 2060 }),
    use('Read', { at: 4061 }),
  );
  expect(cuesOf(battle, 'combo').map(({ stage }) => stage)).toEqual([2, 3, 4, 4, 2]);
});

test('only edits and commands drain HP, and never past the cap', () => {
  const battle = battleOf(
    start('m'),
    use('Read'),
    use('Grep'),
    use('Teleport'),
    use('Edit'),
    ...Array(20).fill(use('Bash')),
  );
  expect([30, 40, 50, Infinity].map((timeMs) => first(battle, timeMs).hp)).toEqual([100, 93, 83, 15]);
  expect(cuesOf(battle, 'chip').map(({ amount }) => amount)).toEqual([7, 10, 10, 10, 10, 10, 10, 10, 8]);
});

test('props rise with the time that a mission has run, and stay once it ends', () => {
  const running = battleOf(start('m', { at: 1_700_000_000_000 }));
  expect([1999, 2000, 4000, 6500, 8999, 9000, 1e9].map((timeMs) => first(running, timeMs).props)).toEqual([
    0, 1, 2, 3, 3, 4, 4,
  ]);
  expect(first(battleOf(start('m'), end('done', { at: 5000 }))).props).toBe(2);
});

test('heroes on one camp keep the order of the roster, and leave with their last mission', () => {
  const battle = battleOf(
    start('elsewhere', { hero: 'a' }),
    start('m', { hero: 'b', camp: 'd' }),
    start('n', { hero: 'a', camp: 'd' }),
    start('o', { hero: 'b', camp: 'd' }),
    end('done'),
    end('failed', { mission: 'o' }),
  );
  expect([10, 20, 40, 50].map((timeMs) => campsAt(battle, timeMs)[1]!.heroes)).toEqual([
    [1],
    [0, 1],
    [0, 1],
    [0],
  ]);
});

test('trims show from the second hero on, up to their cap', () => {
  const battle = battleOf(...[...'abcde'].map((hero) => start(hero, { hero })));
  expect([0, 10, 40].map((timeMs) => trimsOf(first(battle, timeMs), 3))).toEqual([
    { trims: [], more: 0 },
    { trims: [0, 1], more: 0 },
    { trims: [0, 1, 2], more: 2 },
  ]);
});

describe('a verification', () => {
  const planned = start('m', { plan: 'p' });

  test.each([
    ['of a running mission', true, [planned, verify({ mission: 'm' })]],
    ['of a mission that is done', true, [planned, end('done'), verify({ mission: 'm' })]],
    ['of a plan with one mission', true, [planned, verify({ plan: 'p' })]],
    [
      'of a plan whose other mission has no camp',
      true,
      [planned, start('n', { plan: 'p', camp: null }), verify({ plan: 'p' })],
    ],
    ['that fails', false, [planned, verify({ mission: 'm', ok: false })]],
    ['of a failed mission', false, [planned, end('failed'), verify({ mission: 'm' })]],
    ['of the plan of a cancelled mission', false, [planned, end('cancelled'), verify({ plan: 'p' })]],
    ['of a plan with two missions', false, [planned, start('n', { plan: 'p' }), verify({ plan: 'p' })]],
    ['of an unknown mission', false, [planned, verify({ mission: 'n' })]],
    ['that never comes', false, [planned, end('done')]],
  ])('%s razes the camp: %s', (_, razes, events) => {
    const battle = battleOf(...events);
    expect([first(battle).razed, cuesOf(battle, 'raze').length]).toEqual([razes, +razes]);
  });

  test('razes once, and the ruin takes no more strikes', () => {
    const battle = battleOf(planned, verify({ plan: 'p' }), use('Edit'), verify({ plan: 'p' }));
    expect(battle.cues.map(({ effect }) => effect)).toEqual(['rally', 'raze']);
  });
});

test('events of a mission that is not linked to a camp on the map are ignored', () => {
  const five = [...'abcde'].map((camp) => start(camp, { camp }));
  for (const link of [[], [start('m', { camp: undefined })], [start('m', { camp: 'sixth' })]])
    expect(battleOf(...five, ...link, use('Edit'), result(false), verify({ mission: 'm' }))).toEqual(
      battleOf(...five),
    );
});

describe('the sample', () => {
  const events = readLog(readFileSync(new URL('../sample.jsonl', import.meta.url), 'utf8'));
  const battle = fold(events, TUNING);

  test('shows at each time what its events up to then would', () => {
    for (let timeMs = 0; timeMs < battle.endMs; timeMs += 370)
      expect(campsAt(battle, timeMs)).toEqual(
        campsAt(
          fold(
            events.filter(({ at }) => at <= timeMs),
            TUNING,
          ),
          timeMs,
        ),
      );
  });

  test('leaves none of its ids or tool names in the battle', () => {
    expect(JSON.stringify(battle)).not.toMatch(/agent|login|auth|billing|Bash|Teleport/);
  });
});

test('the summary says all that a camp shows', () => {
  const battle = battleOf(start('m'), use('Edit'), use('Edit'), result(false));
  expect(describeCamp(first(battle, 2000), 0)).toBe(
    'Thornwatch: 86 of 100 HP, attacked by Knight, last strike: edit, combo 2, it hit back, a banner raised.',
  );
});
