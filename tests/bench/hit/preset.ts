import { makePreset } from '../../make-preset.ts';
import { HIT } from './drive.ts';

const shake = { type: 'shake', durationMs: HIT.shakeMs, decayMs: HIT.decayMs, frequencyHz: HIT.frequencyHz };
const burst = { type: 'particles', durationMs: HIT.burstMs, lifeJitter: 0, gravityPxPerS2: 500, size: [] };

export const preset = makePreset({
  hit: {
    inputs: { neighbors: { type: 'role', list: true }, damage: { type: 'number' } },
    layers: [
      { ...shake, amplitudePx: HIT.shakePx, tiltDeg: HIT.tiltDeg, zoom: HIT.zoom },
      { ...shake, amplitudePx: HIT.jostlePx, role: 'neighbors' },
      { ...burst, count: HIT.shards, shape: 'shard', sizePx: 10, speedPxPerS: 400, spinDegPerS: 720 },
      { ...burst, count: HIT.embers, sizePx: 7, colours: ['#ff6b4a'] },
      {
        type: 'shape',
        durationMs: HIT.ringMs,
        sizeOfRole: 0,
        sizePx: 160,
        size: [
          { at: 0, value: 0.2 },
          { at: 1, value: 1, ease: 'quadOut' },
        ],
      },
      { type: 'text', template: '{damage}', durationMs: HIT.numberMs, colour: '#ff6b4a' },
    ],
  },
});
