import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { analyseFlashes, createFlashMeter } from './meter.ts';

const [BLACK, WHITE] = [
  [0, 0, 0],
  [255, 255, 255],
];
const grey = (byte) => [byte, byte, byte];
const pixelOf = ([red, green, blue]) => red | (green << 8) | (blue << 16) | (255 << 24);
const alternating = (one, other, transitions) =>
  Array.from({ length: transitions + 1 }, (_, index) => (index % 2 ? other : one));
const held = (colours, frames) => colours.flatMap((colour) => Array(frames).fill(colour));

/** A clip whose masked pixels take each colour in turn. One buffer serves every frame. */
function clipOf(colours, { width = 160, height = 160, fps = 30, isIn = () => true, ...rest } = {}) {
  const pixels = new Int32Array(width * height);
  const mask = [...pixels.keys()].filter((index) => isIn(index % width, Math.floor(index / width)));
  function* frames() {
    for (const colour of colours) {
      for (const index of mask) pixels[index] = pixelOf(colour);
      yield new Uint8Array(pixels.buffer);
    }
  }
  return { width, height, fps, frames: frames(), ...rest };
}

const passes = (...clip) => analyseFlashes(clipOf(...clip)).pass;

describe('general flashes', () => {
  test('six transitions in a second pass, and seven fail', () => {
    expect(passes(alternating(BLACK, WHITE, 6))).toBe(true);
    expect(passes(alternating(BLACK, WHITE, 7))).toBe(false);
  });

  test.each([30, 60, 29.97])('the second is half-open at %f frames a second', (fps) => {
    const spread = (frames) => [...alternating(BLACK, WHITE, 6), ...Array(frames - 6).fill(BLACK), WHITE];
    expect(passes(spread(Math.ceil(fps) - 1), { fps })).toBe(false);
    expect(passes(spread(Math.ceil(fps)), { fps })).toBe(true);
  });

  // Greys 89 and 90 have luminances of 0.0999 and 0.1022; 231 and 232 have 0.799 and 0.807.
  test('a change counts from 0.10, and only with the darker state under 0.80', () => {
    expect(passes(alternating(BLACK, grey(89), 12))).toBe(true);
    expect(passes(alternating(BLACK, grey(90), 12))).toBe(false);
    expect(passes(alternating(grey(232), WHITE, 12))).toBe(true);
    expect(passes(alternating(grey(231), WHITE, 12))).toBe(false);
  });

  test('a ramp counts once, whether its steps are large or each too small', () => {
    const ramps = (bytes, cycles) =>
      Array(cycles)
        .fill([...bytes, ...bytes.toReversed()].map(grey))
        .flat();
    expect(passes(ramps([0, 130, 190, 255], 3))).toBe(true);
    expect(passes(ramps([0, 65, 92], 4))).toBe(false);
  });
});

describe('red flashes', () => {
  // These pairs are within 0.02 in luminance, so none is a general flash.
  test('saturated red against grey fails, and is named', () => {
    const verdict = analyseFlashes(clipOf(alternating([255, 0, 0], grey(127), 7)));
    expect(verdict).toMatchObject({ pass: false, worst: { kind: 'red', frame: 7, transitions: 7 } });
    expect(passes(alternating([255, 0, 0], grey(127), 6))).toBe(true);
  });

  // Against this teal both reds are about 0.25 away in u'v'; their red shares are 0.803 and 0.797.
  test('a red is saturated from a share of 0.8', () => {
    expect(passes(alternating([255, 98, 98], [0, 170, 170], 12))).toBe(false);
    expect(passes(alternating([255, 100, 100], [0, 170, 170], 12))).toBe(true);
  });

  test('ends less than 0.2 apart pass, and black counts as white', () => {
    expect(passes(alternating([255, 0, 0], [215, 80, 80], 12))).toBe(true);
    expect(passes(alternating([60, 0, 0], BLACK, 12))).toBe(false);
  });

  test('a ramp into red counts though no single step is far enough', () => {
    const cycle = [grey(127), [200, 90, 90], [255, 0, 0], [200, 90, 90]];
    expect(passes(Array(5).fill(cycle).flat())).toBe(false);
  });

  test('four red and four general transitions do not add up', () => {
    expect(passes([...alternating(grey(127), [255, 0, 0], 4), ...alternating(grey(127), WHITE, 4)])).toBe(
      true,
    );
  });
});

describe('area', () => {
  const strobe = alternating(BLACK, WHITE, 7);
  const wide = { width: 700, height: 300 };

  test('21,824 px of a window pass, and one more fails, wherever the window lies', () => {
    const block = (extra) => (x, y) => (x >= 359 && y >= 236) || (extra && x === 400 && y === 44);
    expect(analyseFlashes(clipOf(strobe, { ...wide, isIn: block(false) }))).toMatchObject({
      pass: true,
      limitPx: 21_824,
      worst: { areaPx: 21_824 },
    });
    expect(analyseFlashes(clipOf(strobe, { ...wide, isIn: block(true) }))).toMatchObject({
      pass: false,
      worst: { areaPx: 21_825, x: 359, y: 44 },
    });
  });

  test('patches that no window takes in together pass', () => {
    expect(passes(strobe, { ...wide, isIn: (x) => x < 80 || x >= 620 })).toBe(true);
  });

  test('patches that flash in different seconds pass', () => {
    const half = (left) =>
      [...strobe, ...held([BLACK], 30)].map((colour) => (x) => (x < 80 === left ? colour : BLACK));
    const frames = [...half(true), ...half(false)].map(
      (colourAt) =>
        new Uint8Array(Int32Array.from({ length: 160 * 160 }, (_, at) => pixelOf(colourAt(at % 160))).buffer),
    );
    expect(analyseFlashes({ width: 160, height: 160, fps: 30, frames }).worst.areaPx).toBe(80 * 160);
  });

  test('the window follows the scale of a capture', () => {
    expect(passes(strobe, { width: 80, height: 80 })).toBe(true);
    expect(passes(strobe, { width: 80, height: 80, scale: 0.5 })).toBe(false);
  });
});

test('each frame counts as many transitions as a search of all the frames before it finds', () => {
  const luminance = (byte) => (byte <= 10 ? byte / 255 / 12.92 : ((byte / 255 + 0.055) / 1.055) ** 2.4);
  /** The longest chain of alternating changes between any two frames, each starting where or after the last ended. */
  const longest = (values, from = 0, way = 0) => {
    for (let to = from + 1; to < values.length; to++) {
      for (let start = from; start < to; start++) {
        const change = values[to] - values[start];
        if (Math.abs(change) >= 0.1 && Math.min(values[to], values[start]) < 0.8 && Math.sign(change) !== way)
          return 1 + longest(values, to, Math.sign(change));
      }
    }
    return 0;
  };
  fc.assert(
    fc.property(fc.array(fc.integer({ min: 0, max: 255 }), { minLength: 1, maxLength: 30 }), (bytes) => {
      const meter = createFlashMeter({ width: 1, height: 1, fps: 30 });
      const counted = bytes.map((byte) => meter.push([byte, byte, byte, 255]).transitions);
      expect(counted).toEqual(bytes.map((_, frame) => longest(bytes.slice(0, frame + 1).map(luminance))));
    }),
    { seed: 6, numRuns: 300 },
  );
});

test('memory does not grow with the length of a clip', () => {
  const meter = createFlashMeter({ width: 64, height: 64, fps: 60 });
  const frames = [0, 255].map((byte) => new Uint8Array(4 * 64 * 64).fill(byte));
  const before = process.memoryUsage().arrayBuffers;
  for (let frame = 0; frame < 4000; frame++) meter.push(frames[frame % 2]);
  // Keeping the frames would take 65 MB.
  expect(process.memoryUsage().arrayBuffers - before).toBeLessThan(4e6);
  expect(meter.verdict().frameCount).toBe(4000);
});

test('what is not a clip is refused, never passed', () => {
  const clip = { width: 2, height: 2, fps: 30, frames: [new Uint8Array(16)] };
  expect(() => analyseFlashes({ ...clip, frames: [] })).toThrow('no frames');
  expect(() => analyseFlashes({ ...clip, frames: [new Uint8Array(12)] })).toThrow('Frame 0 has 12 bytes');
  expect(() => analyseFlashes({ ...clip, fps: undefined })).toThrow('"fps" is undefined');
  expect(() => analyseFlashes({ ...clip, width: 2.5 })).toThrow('whole pixels');
});

// A folder of 1920x1080 clips with their authors' verdicts, as docs/gates.md describes it.
const folder = process.env.JUICEBENCH_FLASH_CASES;
const cases = folder ? JSON.parse(readFileSync(join(folder, 'cases.json'), 'utf8')) : [];

test.each(cases)('$name', async ({ fps, background, layers, pass, disputed = false }) => {
  const [width, height] = [1920, 1080];
  const painted = await Promise.all(
    layers.map(async ({ mask, colours }) => {
      const context = createCanvas(width, height).getContext('2d');
      context.drawImage(await loadImage(join(folder, mask)), 0, 0);
      const { data } = context.getImageData(0, 0, width, height);
      const lines = readFileSync(join(folder, colours), 'utf8').trim().split(/\r?\n/);
      const [head, ...rows] = lines.map((line) => line.split(','));
      return { data, rows: rows.map((row) => [...'rgba'].map((key) => Number(row[head.indexOf(key)]))) };
    }),
  );
  function* frames() {
    const pixels = new Int32Array(width * height);
    for (let frame = 0; painted.some(({ rows }) => rows[frame]); frame++) {
      pixels.fill(pixelOf(background));
      for (const { data, rows } of painted.filter((layer) => layer.rows[frame]?.[3])) {
        const pixel = pixelOf(rows[frame]);
        for (let index = 0; index < pixels.length; index++) if (data[4 * index + 3]) pixels[index] = pixel;
      }
      yield new Uint8Array(pixels.buffer);
    }
  }
  // A disputed case is labelled as failing, but its mask is under the area limit.
  expect(analyseFlashes({ width, height, fps, frames: frames() }).pass).toBe(pass || disputed);
});
