import * as v from 'valibot';
import { expect, test } from 'vitest';
import { starterPreset } from '../../../../tests/starter.ts';
import { ScenarioSchema } from '../../preset/scenario.ts';
import { stageScenario } from '../scripts.ts';
import { pieceOn } from './pieces.ts';
import { sceneAfter } from './scene.ts';
import script from './script.ts';

const preset = starterPreset('combat');
const scenarioOf = (start: object, ...events: object[]) =>
  v.parse(ScenarioSchema, { id: 'a', title: 'A', start, events });
const hitOf = (damage: number) =>
  scenarioOf(
    { aftermath: true },
    { type: 'play', effect: 'hit', inputs: { target: 'e5', source: 'd4', damage, hp: 30 } },
  );

test('a hit that kills leaves its victim standing through the freeze, and gone by the end', () => {
  const { scenario, run } = stageScenario(script, preset, hitOf(180));
  const roles = (timeMs: number) => script.standIn(scenario, run, timeMs).pieces.map(({ role }) => role);
  expect(roles(139)).toContain('e5');
  expect(roles(run.duration)).not.toContain('e5');
  expect(Object.keys(run.sample(150).roles).sort()).toEqual(['d4', 'd6', 'e5', 'f4', 'f5', 'f6']);
});

test('a hit that bounces only lowers the HP, and the plates show its numbers', () => {
  const { scenario, run } = stageScenario(script, preset, hitOf(29));
  const { pieces } = sceneAfter(scenario.start, run.boardEvents);
  expect(pieceOn(pieces, 'e5')).toMatchObject({ hp: 1, maxHp: 30 });
  expect(pieceOn(pieces, 'd4')).toMatchObject({ attack: 29, element: 'neutral' });
});

test('expanding twice adds nothing', () => {
  const once = script.expand!(hitOf(180), {});
  expect(script.expand!(once, {})).toEqual(once);
});

test('a pick moves a role, toggles a member of a list, and ignores the frame', () => {
  const scenario = hitOf(180);
  const inputs = (role: string, x: number, y: number) => script.pick!(scenario, 0, role, x, y).events[0];
  expect(inputs('target', 20, 20)).toMatchObject({ inputs: { target: 'a8' } });
  expect(inputs('neighbors', 280, 360)).toMatchObject({ inputs: { neighbors: ['d6', 'f6', 'f5', 'f4'] } });
  expect(inputs('target', 630, 20)).toEqual(scenario.events[0]);
});

test('a bad start or event is refused by its place', () => {
  expect(() => script.expand!(scenarioOf({ fen: 'e4' }), {})).toThrow(/start > fen: Invalid FEN/);
  const move = { type: 'board', action: 'move', data: { from: 'e2', to: 'e9' } };
  expect(() => script.expand!(scenarioOf({}, move), {})).toThrow(
    'event "move" > to: a square is named like "e5"',
  );
});
