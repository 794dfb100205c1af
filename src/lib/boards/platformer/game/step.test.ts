import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { playOut } from '../take.ts';
import { cameraOn, follow } from './camera.ts';
import { readScript } from './keys.ts';
import { touches } from './level.ts';
import { Pad } from './pad.ts';
import { Runner } from './runner.ts';
import { bodyOf, SPAWN } from './world.ts';

const KIND = { coyoteMs: 100, jumpBufferMs: 120, cornerNudgePx: 10, releasedRise: 0.4 };
const STRICT = { coyoteMs: 0, jumpBufferMs: 0, cornerNudgePx: 0, releasedRise: 0.4 };

const play = (script, start = {}, rules = KIND) => playOut({ ...SPAWN, ...start }, readScript(script), rules);
const count = (steps, moment) => steps.filter(({ moments }) => moments.includes(moment)).length;
const hashOf = (world) => createHash('sha256').update(JSON.stringify(world)).digest('hex');

test.each([KIND, STRICT])('the scripted run fells the Warden with no death: %o', (rules) => {
  const steps = play('full', {}, rules);
  expect(steps.at(-1)!.world).toMatchObject({ deaths: 0, wardenHp: 0, lantern: 2, airSteps: 0 });
  expect(count(steps, 'boss-hit')).toBe(3);
});

describe('forgiveness', () => {
  // Off the high end of the ledge at column 29, where nothing is near below.
  const ledge = { x: 1050, y: 792 };
  const leavesAt = play('30L', ledge).findIndex(({ world }) => world.airSteps);

  test.each([
    [6, 1],
    [7, 0],
  ])('a press %i steps after the ledge jumps %i times, at 100 ms of coyote time', (late, jumps) => {
    expect(count(play(`${leavesAt + late - 1}L 1LJ`, ledge), 'jump')).toBe(jumps);
  });

  const landsAt = play('60J').findIndex(({ moments }) => moments.includes('land'));

  test.each([
    [7, 2],
    [8, 1],
  ])('a press %i steps before the feet are down makes %i jumps, with 120 ms of buffer', (early, jumps) => {
    expect(count(play(`${landsAt - early - 1}J 1 20J`), 'jump')).toBe(jumps);
  });

  test.each([
    [10, true],
    [11, false],
  ])('a corner that is clipped by %i px is slipped past: %s', (overlapPx, slips) => {
    // The ledge's left edge is at x = 864 and its underside at y = 936; the body is 20 by 28 px.
    const highest = Math.min(...play('30J', { x: 854 + overlapPx }).map(({ world }) => world.y));
    expect(highest < 936 + 28).toBe(slips);
  });

  test('a released jump keeps 40% of its rise', () => {
    expect(play('5J 1').at(-1)!.world.speedY).toBeCloseTo(0.4 * play('6J').at(-1)!.world.speedY);
  });

  test('a held button does not bounce again on landing', () => {
    const steps = play('200J');
    expect([count(steps, 'jump'), count(steps, 'land')]).toEqual([1, 1]);
  });
});

test('spikes and the Warden kill, and the flame comes back at its last lantern', () => {
  expect(play('40L 60', { x: 800, y: 684, lantern: 1 }).at(-1)!.world).toMatchObject({
    deaths: 1,
    x: 918,
    y: 684,
  });
  expect(play('90R 60', { x: 700, y: 360, lantern: 2 }).at(-1)!.world).toMatchObject({
    deaths: 1,
    wardenHp: 3,
  });
});

test('no keys put the flame inside the rock', () => {
  const word = fc
    .tuple(fc.integer({ min: 1, max: 30 }), fc.subarray([...'LRJD']))
    .map(([n, keys]) => n + keys.join(''));
  const starts = fc.constantFrom({}, { x: 918, y: 684 }, { x: 700, y: 360 });
  fc.assert(
    fc.property(fc.array(word, { minLength: 20, maxLength: 40 }), starts, (words, start) =>
      play(words.join(' '), start).every(({ world }) => !touches(bodyOf(world), '#')),
    ),
    { seed: 1, numRuns: 60 },
  );
});

describe("the game's loop", () => {
  /** Runs a script against a runtime that answers each effect with this time scale, for this long. */
  function drive(script, warps, values = {}) {
    const keys = readScript(script);
    const hashes = [];
    let [nowMs, untilMs, rate, frames] = [0, 0, 1, 0];
    const juice = {
      values: { ...KIND, ...values },
      get timeScale() {
        return nowMs < untilMs ? rate : 1;
      },
      tick: (dtMs) => (nowMs += dtMs),
      setCamera: () => undefined,
      play(effect) {
        if (warps[effect]) [rate, untilMs] = [warps[effect][0], nowMs + warps[effect][1]];
        return { cancel: () => undefined };
      },
    };
    const show = (world) => hashes.push(hashOf(world));
    const runner = new Runner({ juice, keys: ({ step }) => keys[step], show, element: () => ({}) });
    for (; hashes.length <= keys.length; frames++) runner.frame();
    return { hashes, skipped: frames - keys.length };
  }

  test('the state after each step is the same with effects off, on or changed', () => {
    const off = drive('full', {});
    const changed = drive('full', { land: [0, 200], dash: [0.35, 300] }, { followMs: 900, lookAheadPx: 200 });
    expect(off.hashes).toEqual(play('full').map(({ world }) => hashOf(world)));
    expect(drive('full', { 'boss-hit': [0, 50] })).toEqual({ hashes: off.hashes, skipped: 9 });
    expect(changed.hashes).toEqual(off.hashes);
    expect(changed.skipped).toBeGreaterThan(100);
  });

  test('a freeze of 100 ms skips six steps', () => {
    expect(drive('56R 60', { death: [0, 100] }).skipped).toBe(6);
  });
});

test('the camera trails a steady run by its smoothing, and then comes to rest on its aim', () => {
  const rig = { followMs: 250, lookAheadPx: 60 };
  let world = { ...SPAWN, x: 430, y: 600 };
  let camera = cameraOn(world, rig);
  for (let step = 0; step < 120; step++) camera = follow(camera, (world = { ...world, x: world.x + 2 }), rig);
  // 120 px a second for a quarter of a second, less half a step.
  expect(world.x + 60 - (camera.x + 480)).toBeCloseTo(29, 0);
  for (let step = 0; step < 120; step++) camera = follow(camera, world, rig);
  expect(camera.x + 480).toBeCloseTo(world.x + 60);
});

test('a tap between two steps counts once, and one of two keys for a button keeps it down', () => {
  const pad = new Pad();
  for (const code of ['Space', 'KeyD', 'ArrowRight']) pad.press(code);
  for (const code of ['Space', 'KeyD']) pad.release(code);
  expect([pad.take(), pad.take(), pad.press('Tab')]).toEqual(['RJ', 'R', false]);
});

test('a bad script is refused by its word', () => {
  expect(() => readScript('12R jump')).toThrow('"jump" must be a number of steps');
  expect(() => readScript('99999999999R')).toThrow('longer than 36000 steps');
});
