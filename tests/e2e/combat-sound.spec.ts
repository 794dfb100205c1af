import { starterPreset } from '../starter.ts';
import { expect, test } from './runtime.ts';

const RATE = 48_000;
const T4 = { damage: 42, hp: 6, element: 'fire' };

test.beforeEach(({ open }) => open(starterPreset('combat')));

async function render(page, ...plays) {
  const events = plays.map(([effect, inputs]) => ({ type: 'play', effect, inputs }));
  const text = await page.evaluate(async (events) => {
    const sound = await window.renderSound(window.simulate(window.preset, { events }));
    return sound.getChannelData(0).join();
  }, events);
  return text.split(',').map(Number);
}

/** The amplitude of one frequency over a stretch, by a Fourier sum under a Hann window. */
function amplitude(samples, hz, fromMs, toMs) {
  const stretch = samples.slice((fromMs * RATE) / 1000, (toMs * RATE) / 1000);
  let [real, imaginary] = [0, 0];
  stretch.forEach((sample, index) => {
    const weighted = sample * (1 - Math.cos((2 * Math.PI * index) / stretch.length));
    real += weighted * Math.cos((2 * Math.PI * hz * index) / RATE);
    imaginary += weighted * Math.sin((2 * Math.PI * hz * index) / RATE);
  });
  return (2 * Math.hypot(real, imaginary)) / stretch.length;
}

const range = (from, to, step) =>
  Array.from({ length: (to - from) / step + 1 }, (_, index) => from + index * step);
const largest = (list, measure) =>
  list.map((member) => [measure(member), member]).sort(([a], [b]) => b - a)[0][1];
const peakOf = (samples) => samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);

test('a T4 kill has a 45 Hz sub after its freeze, and a T2 has none', async ({ page }) => {
  const [t4, t2] = [await render(page, ['hit', T4]), await render(page, ['hit', { ...T4, damage: 12 }])];
  expect(Math.abs(largest(range(20, 200, 1), (hz) => amplitude(t4, hz, 140, 500)) - 45)).toBeLessThanOrEqual(
    1,
  );
  expect(amplitude(t4, 45, 140, 500)).toBeGreaterThan(10 * amplitude(t2, 45, 60, 420));
});

test('a check beats at 55 Hz, at 0 and at 260 ms', async ({ page }) => {
  const samples = await render(page, ['check', {}]);
  // The peak of the 10 ms from each time on: half a swing of 55 Hz fits in that.
  const loudness = (atMs) => peakOf(samples.slice(atMs * 48, (atMs + 10) * 48));
  for (const atMs of [0, 260])
    expect(
      Math.abs(largest(range(20, 200, 1), (hz) => amplitude(samples, hz, atMs, atMs + 200)) - 55),
    ).toBeLessThanOrEqual(2);
  const onset = (fromMs) =>
    range(fromMs, fromMs + 200, 1).find((atMs) => loudness(atMs) > 0.1 * peakOf(samples));
  expect(onset(0)).toBeLessThanOrEqual(5);
  expect(Math.abs(onset(200) - 260)).toBeLessThanOrEqual(5);
});

test('a clang rings on at 3.2 kHz after its knock', async ({ page }) => {
  const samples = await render(page, ['clang', {}]);
  const ring = (hz) => amplitude(samples, hz, 280, 330);
  expect(Math.abs(largest(range(200, 6000, 20), ring) - 3200)).toBeLessThanOrEqual(40);
  expect(ring(3200)).toBeGreaterThan(10 * Math.max(ring(2900), ring(3500)));
});

test('50 hits at once are louder than one, and do not clip', async ({ page }) => {
  const [one, fifty] = [await render(page, ['hit', T4]), await render(page, ...Array(50).fill(['hit', T4]))];
  expect(peakOf(fifty)).toBeGreaterThan(peakOf(one));
  expect(peakOf(fifty)).toBeLessThan(0.98);
  // A wave that is squashed against a ceiling would sit there for many samples.
  expect(fifty.filter((sample) => Math.abs(sample) > 0.95).length).toBeLessThan(RATE / 1000);
});
