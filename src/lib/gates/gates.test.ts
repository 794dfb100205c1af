import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { makePreset, track } from '../../../tests/make-preset.ts';
import { loadScript } from '../boards/scripts.ts';
import { gateBoard } from '../clips/gate-board.ts';
import { ScenarioSchema } from '../preset/schema.ts';
import { nodeDarkroom } from '../server/darkroom.ts';
import { analyseCamera, runGates } from './index.ts';

const script = await loadScript('neutral');

/** What one gate finds of the effect "hit", on the neutral board. Only flashes and texts need painting. */
async function found(gate, hit, { events, ...content } = {}) {
  const preset = makePreset(hit ? { hit } : {}, content);
  const board = /flash|salience/.test(gate) ? gateBoard(script, await nodeDarkroom('.', preset)) : undefined;
  const scenarios = { test: events ? [v.parse(ScenarioSchema, { id: 'run', title: 'Run', events })] : [] };
  const { findings } = await runGates(preset, { board, scenarios });
  return findings.filter((finding) => finding.gate === gate);
}

/** Passes with the first of two values and fails with the second. */
function edge(name, gate, [inside, outside], make, expected) {
  test(`${name}: ${JSON.stringify(inside)} passes and ${JSON.stringify(outside)} fails`, async () => {
    expect(await found(gate, ...make(inside))).toEqual([]);
    expect(await found(gate, ...make(outside))).toMatchObject([expected]);
  });
}

const error = (more) => ({ severity: 'error', ...more });
const warning = (more) => ({ severity: 'warning', ...more });
const near = (value) => expect.closeTo(value, 1);
const shake = (more) => ({ type: 'shake', ...more });
const freeze = (durationMs, atMs = 0) => ({ type: 'time', durationMs, atMs });
const burst = (more) => ({ type: 'particles', ...more });
const numbers = (values) =>
  Object.fromEntries(Object.entries(values).map(([name, value]) => [name, { type: 'number', value }]));

describe('flash', () => {
  const blink = { durationMs: 50, repeatMs: 150, fade: [] };
  const strobe = (more) => ({ type: 'wash', repeats: 4, ...blink, ...more });
  const tile = (sizePx) => ({
    type: 'shape',
    shape: 'square',
    thicknessPx: 0,
    sizeOfRole: 0,
    sizePx,
    repeats: 4,
    ...blink,
  });
  const once = (...layers) => ({ maxPerSecond: 0.1, layers });

  edge(
    'flashes in a second',
    'flash',
    [3, 4],
    (repeats) => [once({ type: 'shape' }, strobe({ repeats }))],
    error({ source: 'test/hit/wash-1', kind: 'once' }),
  );
  // A square of 147.7 px is the limit, and a cell of the gate's frames is 6.8 px.
  edge(
    'the side of a flashing square',
    'flash',
    [138, 152],
    (side) => [once(tile(side))],
    error({ limit: 25 }),
  );
  edge(
    'a tightened house rule',
    'flash',
    [3, 2],
    (maxFlashesPerSecond) => [once(strobe({ repeats: 3 })), { rules: { maxFlashesPerSecond } }],
    error(),
  );
  // The same dark blue and dark red: neither is 0.1 brighter than the board.
  edge(
    'colour',
    'flash',
    ['#000090', '#900000'],
    (colour) => [once(strobe({ colours: [colour] }))],
    error({ fault: expect.stringContaining('red flashes') }),
  );

  // One wash that peaks twice: the limiter counts it as one flash, and lets three a second through.
  const twice = { type: 'wash', durationMs: 200, fade: track('fade', 1, 0, 1, 0).keys };
  edge(
    'the fastest rate',
    'flash',
    [1, 2],
    (maxPerSecond) => [{ maxPerSecond, layers: [twice] }],
    error({ kind: 'repeated' }),
  );

  test('a plain flash at 20 a second passes, because the limiter is in that test', async () => {
    expect(await found('flash', { maxPerSecond: 20, layers: [{ type: 'wash', durationMs: 25 }] })).toEqual(
      [],
    );
  });

  test('a strobe is found late in an effect, in a loop, and in a case that no scenario plays', async () => {
    const cases = [{ id: 'calm' }, { id: 'wild', layers: [{ id: 'strobe', ...strobe() }] }];
    const inputs = { mood: { type: 'option', options: ['calm', 'wild'] } };
    const [late] = await found('flash', once(strobe({ atMs: 30_000 })));
    expect(late.scene.atMs).toBeCloseTo(30_000 + 3 * 150, -2);
    expect(await found('flash', once(strobe({ end: 'loop' })))).toHaveLength(1);
    expect(await found('flash', { inputs, ...once({ type: 'choose', by: 'mood', cases }) })).toMatchObject([
      { source: 'test/hit/choose-0/wild/strobe', scene: { play: { inputs: { mood: 'wild' } } } },
    ]);
  });
});

describe('full screen', () => {
  const flash = { type: 'wash', role: 'viewport' };
  edge(
    'a wash on',
    'full-screen',
    ['stage', 'viewport'],
    (role) => [[{ ...flash, role }]],
    error({ source: 'test/hit/wash-0' }),
  );
  edge(
    'the house rule',
    'full-screen',
    [true, false],
    (allowFullScreen) => [[flash], { rules: { allowFullScreen } }],
    error(),
  );
  edge(
    'a board action',
    'full-screen',
    [false, true],
    (boardAction) => [{ boardAction, layers: [flash] }],
    error(),
  );
  edge(
    'a shape over the page',
    'full-screen',
    [639, 640],
    (sizePx) => [[{ type: 'shape', plane: 'viewport', sizeOfRole: 0, sizePx }]],
    error(),
  );
});

describe('hit-stop', () => {
  edge('one freeze', 'hit-stop', [200, 201], (ms) => [[freeze(ms)]], error({ measured: 201, limit: 200 }));
  edge(
    'two that run together',
    'hit-stop',
    [200, 130],
    (atMs) => [[freeze(120), freeze(120, atMs)]],
    error({ measured: 250 }),
  );
  edge(
    'freezes in a second',
    'hit-stop',
    [100, 101],
    (ms) => [[freeze(150), freeze(150, 300), freeze(ms, 600)]],
    error({ limit: 400 }),
  );
  edge(
    'a rate that is all but a stop',
    'hit-stop',
    [0.05, 0.04],
    (rate) => [[{ ...freeze(700), rate }]],
    error(),
  );
  edge(
    'a length that is bound to an input, at its clamp',
    'hit-stop',
    [200, 260],
    (max) => [
      {
        inputs: { damage: { type: 'number', default: 1 } },
        layers: [freeze({ input: 'damage', scale: 2, max })],
      },
    ],
    error({ measured: 260, scene: { play: { inputs: { damage: 130 } } } }),
  );
});

describe('shake', () => {
  edge(
    'one axis',
    'shake',
    [32, 32.1],
    (amplitudePx) => [[shake({ amplitudePx, axis: 'x' })]],
    error({ measured: 32.1 }),
  );
  edge(
    'both axes',
    'shake',
    [22.6, 22.7],
    (amplitudePx) => [[shake({ amplitudePx })]],
    error({ measured: near(22.7 * Math.SQRT2) }),
  );
  edge('tilt', 'shake', [4, 4.1], (tiltDeg) => [[shake({ tiltDeg })]], error({ kind: 'tilt' }));
  // 20 + 20 · e^(-t / 90) is 32 at t = 46 ms.
  edge(
    'two together',
    'shake',
    [47, 45],
    (atMs) => [[0, atMs].map((at) => shake({ amplitudePx: 20, axis: 'x', atMs: at }))],
    error({ kind: 'peak' }),
  );
  edge(
    'length',
    'shake',
    [600, 601],
    (durationMs) => [[freeze(100), shake({ durationMs, decayMs: 0 })]],
    error({ measured: 601 }),
  );
  // 6 px falls to 0.5 px in decay · ln 12, which is 600 ms for a decay of 241.5 ms.
  edge(
    'visible length',
    'shake',
    [241, 242],
    (decayMs) => [[shake({ durationMs: 5000, decayMs })]],
    error({ kind: 'length' }),
  );
  edge(
    'a loop on',
    'shake',
    ['target', 'stage'],
    (role) => [[shake({ role, end: 'loop', decayMs: 0 })]],
    error({ kind: 'length' }),
  );
  edge(
    'a house rule',
    'shake',
    [9, 8],
    (maxShakePx) => [[shake()], { rules: { maxShakePx } }],
    error({ limit: 8 }),
  );
});

describe('ladder', () => {
  const inputs = { damage: { type: 'number', min: 1 }, hp: { type: 'number', min: 1, max: 20 } };
  const ladder = (by, ...tiers) => [
    {
      inputs,
      layers: [
        {
          type: 'ladder',
          by,
          tiers: tiers.map(([from, layer], index) => ({
            id: `T${index}`,
            from,
            layers: layer ? [{ id: 'a', ...layer }] : [],
          })),
        },
      ],
    },
  ];
  const [damage, ratio] = [{ input: 'damage' }, { input: 'damage', over: 'hp' }];
  edge('the first start', 'ladder', [1, 1.1], (from) => ladder(damage, [from], [5]), error({ kind: 'gap' }));
  edge(
    'the first start of a ratio',
    'ladder',
    [0.05, 0.06],
    (from) => ladder(ratio, [from], [5]),
    error({ kind: 'gap' }),
  );
  edge(
    'the next start',
    'ladder',
    [5.1, 5],
    (from) => ladder(damage, [1], [5], [from]),
    error({ kind: 'overlap', source: 'test/hit/ladder-0/T2' }),
  );
  edge(
    'a higher shake',
    'ladder',
    [5, 4.9],
    (amplitudePx) => ladder(ratio, [0, shake({ amplitudePx: 5 })], [3, shake({ amplitudePx })]),
    warning({ kind: 'softer-shake' }),
  );
  edge(
    'a higher freeze',
    'ladder',
    [60, 59],
    (ms) => ladder(ratio, [0, freeze(60)], [3, freeze(ms)]),
    warning({ measured: 59, limit: 60 }),
  );
  edge(
    'a higher burst',
    'ladder',
    [12, 11],
    (count) => ladder(ratio, [0, burst()], [3, burst({ count })]),
    warning({ kind: 'softer-particles' }),
  );
});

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
