import { colord, extend } from 'colord';
import a11y from 'colord/plugins/a11y';
import { describe, expect, test } from 'vitest';
import platformer from '../../src/lib/boards/platformer/script.ts';
import { takeAt } from '../../src/lib/boards/platformer/take.ts';
import { stageScenario } from '../../src/lib/boards/scripts.ts';
import { simulate } from '../../src/lib/headless.ts';
import { starterPack, starterPreset } from '../starter.ts';

extend([a11y]);

const preset = starterPreset('platformer');
const { values } = simulate(preset, { events: [] });
const staged = (start, on = preset) => stageScenario(platformer, on, { start, events: [] });
const times = (untilMs, everyMs = 1) =>
  Array.from({ length: Math.floor(untilMs / everyMs) }, (_, at) => at * everyMs);

describe('trauma', () => {
  const shake = starterPreset('platformer', ['trauma-shake', 'house-rules']);
  /** The largest offset that any of many seeds shows at this time. */
  const reach = (effects, t) => {
    const events = effects.map((effect) => ({ type: 'play', effect }));
    return Math.max(
      ...times(150).map((seed) => Math.abs(simulate(shake, { events }, { seed }).sample(t).stage.x)),
    );
  };

  test.each([
    [['dash'], 0.1],
    [['land'], 0.12],
    [['boss-hit'], 0.3],
    [['death'], 0.5],
    [['boss-hit', 'death'], 0.8],
    [['death', 'death', 'death'], 1],
  ])('%j gives %f, which falls by 3 a second and shakes by 14 px × trauma²', (effects, trauma) => {
    const goneMs = (1000 * trauma) / 3;
    for (const t of [0, goneMs / 2]) {
      const share = reach(effects, t) / (14 * (trauma - (3 * t) / 1000) ** 2);
      expect(share).toBeLessThanOrEqual(1 + 1e-9);
      expect(share).toBeGreaterThan(0.8);
    }
    expect(reach(effects, goneMs + 0.01)).toBe(0);
  });
});

describe('feedback', () => {
  const SENSES = {
    sound: 'sound',
    shake: 'touch',
    haptic: 'touch',
    motion: 'sight',
    shape: 'sight',
    particles: 'sight',
  };

  test.each([
    ['jump', 2],
    ['dash', 2],
    ['boss-hit', 2],
    ['land', 3],
    ['death', 3],
  ])(
    '%s answers on at least %i senses in its first frame, and its bursts live 0.2 to 0.6 s',
    (effect, least) => {
      const run = simulate(preset, effect);
      const senses = new Set(run.sample(1).layers.flatMap(({ type }) => SENSES[type] ?? []));
      expect(senses.size).toBeGreaterThanOrEqual(least);
      const shownMs = times(run.duration).filter((t) => run.sample(t).particleCount).length;
      expect(shownMs).toBeGreaterThanOrEqual(200);
      expect(run.parts.filter(({ layer }) => layer.type === 'particles' && layer.durationMs > 600)).toEqual(
        [],
      );
    },
  );

  test('a death holds the game for six frames, and puts off the respawn by as much', () => {
    const { scenario, run } = staged({ script: '56R 60' });
    const shown = times(run.duration, 1000 / 60).map((t) => takeAt(scenario, run, t + 8).index);
    expect(shown.filter((index, frame) => index === shown[frame - 1] && index < 116)).toHaveLength(6);
    const respawn = run.plays.find(({ effect }) => effect.name === 'respawn')!.origin;
    expect(respawn.realMs - respawn.gameMs).toBeCloseTo(100);
    const { steps, index } = takeAt(scenario, run, respawn.realMs);
    expect(steps[index]!.moments).toEqual(['respawn']);
  });
});

test.each(['snow', 'rain', 'ash'])('%s is 120 particles for as long as it runs', (weather) => {
  const { run } = staged({ script: '900', weather });
  expect([0, 5000, 14_000].map((t) => run.sample(t).particleCount)).toEqual([120, 120, 120]);
});

describe('values', () => {
  test('forgiveness has its numbers', () => {
    expect(values).toMatchObject({ coyoteMs: 100, jumpBufferMs: 120, cornerNudgePx: 10, releasedRise: 0.4 });
  });

  test('each of its scenarios shows its favour, and takes another path without it', () => {
    const { scenarios } = starterPack('platformer').systems.find(({ id }) => id === 'forgiveness')!;
    const { forgiveness, ...others } = preset.systems;
    const favours = scenarios.map(({ start }) => {
      const [kind, strict] = [{ forgiveness, ...others }, others].map((systems) => {
        const { scenario, run } = staged(start, { ...preset, systems });
        return takeAt(scenario, run, 0).steps;
      });
      expect(strict.map(({ world }) => world.y)).not.toEqual(kind.map(({ world }) => world.y));
      return kind.flatMap((step) => step.favours)[0];
    });
    expect(favours.slice(0, 4)).toEqual(['coyote', 'buffer', 'nudge', 'release']);
  });

  test('the camera starts on the spawn and keeps the flame in view for the whole run', () => {
    const { scenario, run } = staged({ script: 'full' });
    expect(run.sample(150).camera).toEqual(run.sample(0).camera);
    for (const t of times(run.duration, 100)) {
      const { steps, index } = takeAt(scenario, run, t);
      const [{ x, y }, { camera }] = [steps[index]!.world, run.sample(t)];
      expect(Math.abs(x - camera.x - 480)).toBeLessThan(440);
      expect(Math.abs(y - camera.y - 270)).toBeLessThan(200);
    }
  });

  test('the avatar has more than twice the contrast of any scenery', () => {
    const contrast = (name) => colord(values[name]).contrast(values.backgroundColour);
    expect(contrast('avatarColour')).toBeGreaterThan(
      2 * Math.max(contrast('sceneryColour'), contrast('sceneryHazardColour')),
    );
  });
});

test('a recording, with its keys as events, shows the same steps as its script', () => {
  const keys = (step, down) => ({
    type: 'board',
    atMs: (step * 1000) / 60,
    action: 'keys',
    data: { step, keys: down },
  });
  const recorded = stageScenario(platformer, preset, {
    events: [keys(6, 'R'), keys(16, 'RJ'), keys(30, '')],
    durationMs: 1000,
  });
  const scripted = staged({ script: '6 10R 14RJ 30' });
  expect(takeAt(recorded.scenario, recorded.run, 0).steps).toEqual(
    takeAt(scripted.scenario, scripted.run, 0).steps,
  );
});

test('a misspelt key in a start is named', () => {
  expect(() => staged({ world: { lantren: 1 } })).toThrow("The platformer's start > world.lantren");
});
