import { describe, expect, test } from 'vitest';
import { analyseCamera, runGates } from '../../src/lib/gates/index.ts';
import { makePreset, track } from '../make-preset.ts';
import { burst, edge, freeze, near, numbers, shake, warning } from './edge.ts';

describe('feedback', () => {
  const event = (...layers) => [{ event: true, layers }];
  const ring = { type: 'shape', clock: 'real' };
  edge(
    'when the second sense starts',
    'feedback',
    [16, 17],
    (atMs) => event(ring, { type: 'sound', atMs }),
    warning({ measured: 1, limit: 2 }),
  );
  edge(
    'the gain of a sound',
    'feedback',
    [0.01, 0],
    (gain) => event(ring, { type: 'sound', gain }),
    warning(),
  );
  edge(
    'the clock of a shake behind a freeze',
    'feedback',
    ['real', 'game'],
    (clock) => event(ring, freeze(60), shake({ clock })),
    warning(),
  );
  edge(
    'an event',
    'feedback',
    [false, true],
    (isEvent) => [{ event: isEvent, layers: [ring] }],
    warning({ source: 'test/hit' }),
  );
  edge(
    'a required event',
    'feedback',
    ['hit', 'hits'],
    (name) => [[ring], { rules: { requiredEvents: [name] } }],
    warning({ fault: expect.stringContaining('Did you mean "hit"?') }),
  );
});

describe('reduced motion', () => {
  const pulse = (id) => ({ type: 'motion', tracks: [track(id, 0, 1, 0)] });
  edge(
    'an event that answers by',
    'reduced-motion',
    ['tint', 'x'],
    (id) => [{ event: true, layers: [burst(), { type: 'sound' }, pulse(id)] }],
    warning({ kind: 'silent', scene: { reducedMotion: true } }),
  );
  edge(
    'a movement of the stage',
    'reduced-motion',
    [0.49, 0.5],
    (px) => [[{ type: 'motion', role: 'stage', when: 'reducedMotion', tracks: [track('x', px, 0)] }]],
    warning({ kind: 'moves' }),
  );
});

describe('particles', () => {
  edge(
    'a short life',
    'particles',
    [200, 199],
    (durationMs) => [[burst({ durationMs })]],
    warning({ limit: 200 }),
  );
  edge(
    'a long life',
    'particles',
    [600, 601],
    (durationMs) => [[burst({ durationMs })]],
    warning({ limit: 600 }),
  );
  edge(
    'the count of two bursts',
    'particles',
    [80, 81],
    (count) => [[burst({ count: 120 }), burst({ count, atMs: 100 })]],
    warning({ measured: 201, source: 'test/hit/particles-0' }),
  );
  edge(
    'a second burst at',
    'particles',
    [500, 499],
    (atMs) => [[0, atMs].map((at) => burst({ count: 150, lifeJitter: 0, atMs: at }))],
    warning({ measured: 300 }),
  );
});

describe('visibility', () => {
  edge(
    'amplitude',
    'visibility',
    [0.5, 0.49],
    (amplitudePx) => [[shake({ amplitudePx })]],
    warning({ kind: 'faint' }),
  );
  // 14 px · trauma² is 0.5 px at 0.189.
  edge(
    'trauma',
    'visibility',
    [0.19, 0.18],
    (trauma) => [[shake({ kind: 'trauma', amplitudePx: 14, trauma })]],
    warning({ measured: near(0.45) }),
  );
  for (const pair of [
    [25, 25.1],
    [35, 34.9],
    [55, 55.1],
    [14, 14.1],
  ])
    edge(
      'frequency',
      'visibility',
      pair,
      (frequencyHz) => [[shake({ frequencyHz })]],
      warning({ kind: 'alias' }),
    );
  edge(
    'length',
    'visibility',
    [16.7, 16],
    (durationMs) => [[{ type: 'wash', durationMs }]],
    warning({ kind: 'brief' }),
  );
});

describe('salience', () => {
  const colours = (sceneryColour) =>
    Object.fromEntries(
      Object.entries({ avatarColour: '#c0c0c0', backgroundColour: '#101010', sceneryColour }).map(
        ([name, value]) => [name, { type: 'colour', value }],
      ),
    );
  const text = (more) => [[{ type: 'text', offsetXPx: 150, ...more }]];
  edge(
    'scenery',
    'salience',
    ['#bfbfbf', '#c0c0c0'],
    (colour) => [undefined, { values: colours(colour) }],
    warning({ path: ['systems', 'test', 'values', 'avatarColour'] }),
  );
  // Against black, 3:1 needs a luminance of 0.1: grey 0x5a has 0.102, and 0x59 has 0.0999.
  edge(
    'outlined text',
    'salience',
    ['#5a5a5a', '#595959'],
    (colour) => text({ colour }),
    warning({ kind: 'text', limit: 3 }),
  );
  const paper = { id: 'paper', type: 'wash', durationMs: 1000, fade: [] };
  // Against white, 3:1 needs a luminance of 0.3: grey 0x94 has 0.296, and 0x95 has 0.3005.
  edge(
    'bare text on a white wash',
    'salience',
    ['#949494', '#959595'],
    (colour) => [[paper, ...text({ colour, outlinePx: 0 })[0]]],
    warning({ measured: near(3) }),
  );
});

describe('forgiveness', () => {
  const kind = { coyoteMs: 100, jumpBufferMs: 120, cornerNudgePx: 10 };
  for (const [name, ...pairs] of [
    ['coyoteMs', [50, 49], [200, 201]],
    ['jumpBufferMs', [50, 49], [200, 201]],
    ['cornerNudgePx', [2, 1.9], [16, 16.1]],
  ]) {
    for (const pair of pairs)
      edge(
        name,
        'forgiveness',
        pair,
        (value) => [undefined, { values: numbers({ ...kind, [name]: value }) }],
        warning({ kind: name, limit: pair[0] }),
      );
  }
  edge(
    'values',
    'forgiveness',
    [{ gravity: 9 }, { coyoteMs: 100, jumpBufferMs: 120 }],
    (values) => [undefined, { values: numbers(values) }],
    warning({ kind: 'cornerNudgePx' }),
  );
});

describe('camera', () => {
  const travelled = (steps) => steps.reduce((xs, step) => [...xs, xs.at(-1) + step], [0]);
  const cameras = (steps) =>
    travelled(steps).map((x, frame) => ({ type: 'camera', atMs: Math.round((1000 * frame) / 60), x }));
  const path = (...steps) => [undefined, { events: cameras(steps) }];
  edge(
    'the largest step',
    'camera',
    [40, 41],
    (top) => path(8, 16, 24, 32, 39, top, 39),
    warning({ kind: 'snap', measured: 41 }),
  );
  edge(
    'a change of step',
    'camera',
    [10, 10.1],
    (step) => path(2, 2, step, step),
    warning({ kind: 'jerk', scene: { scenario: 'run' } }),
  );

  test("a game's own path is judged alike at any frame rate, and by its zoom", () => {
    const panning = (fps, pxPerS) =>
      analyseCamera({ fps, path: [0, 1, 2].map((frame) => ({ x: (pxPerS * frame) / fps, y: 0 })) });
    expect([30, 144].flatMap((fps) => [2400, 2410].map((speed) => panning(fps, speed).pass))).toEqual([
      true,
      false,
      true,
      false,
    ]);
    const { step } = analyseCamera({
      fps: 60,
      width: 300,
      height: 400,
      path: [1, 1.1].map((zoom) => ({ x: 0, y: 0, zoom })),
    });
    expect(step).toEqual({ px: near(50), frame: 1 });
    expect(() => analyseCamera({ fps: 60, path: [{ x: NaN, y: 0 }] })).toThrow('Frame 0');
  });
});

test('an included effect is judged with the inputs that reach it, and the fault is placed where it is written', async () => {
  const preset = makePreset({
    hit: {
      inputs: { power: { type: 'number', max: 25 } },
      layers: [{ type: 'play', effect: 'quake', inputs: { size: { input: 'power' } } }],
    },
    quake: {
      inputs: { size: { type: 'number', max: 10 } },
      layers: [shake({ amplitudePx: { input: 'size' } })],
    },
  });
  expect(await runGates(preset)).toMatchObject({
    pass: false,
    findings: [
      {
        id: 'shake:peak:test/quake/shake-0',
        path: ['systems', 'test', 'effects', 'quake', 'layers', { id: 'shake-0' }],
        message:
          'test > quake > shake-0: shake gate. The shake can reach 35.4 px, with both axes and the dip together. The cap is 32 px. (With power 25.)',
      },
    ],
  });
});
