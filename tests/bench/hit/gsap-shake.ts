import { gsap } from 'gsap';
import { HIT } from './drive.ts';

const shakers = new Map();

/** One tween an element, reused and written through a quick setter: the cheapest way that GSAP offers. */
function shakerOf(element, amplitudePx, tiltDeg, zoom) {
  const set = gsap.quickSetter(element, 'css');
  const state = { ageMs: 0, phases: [] };
  const tween = gsap.to(state, {
    ageMs: HIT.shakeMs,
    duration: HIT.shakeMs / 1000,
    ease: 'none',
    paused: true,
    onUpdate() {
      const envelope = state.ageMs < HIT.shakeMs ? Math.exp(-state.ageMs / HIT.decayMs) : 0;
      const [x, y, turn] = state.phases.map(
        (phase) => envelope * Math.sin(2 * Math.PI * ((HIT.frequencyHz * state.ageMs) / 1000 + phase)),
      );
      const moved = { x: amplitudePx * x, y: amplitudePx * y };
      set(tiltDeg ? { ...moved, rotation: tiltDeg * turn, scale: 1 + (zoom - 1) * envelope } : moved);
    },
  });
  return () => {
    state.phases = [Math.random(), Math.random(), Math.random()];
    tween.restart();
  };
}

function shake(element, ...numbers) {
  if (!shakers.has(element)) shakers.set(element, shakerOf(element, ...numbers));
  shakers.get(element)();
}

export function shakeBoard(stage, neighbours) {
  shake(stage, HIT.shakePx, HIT.tiltDeg, HIT.zoom);
  for (const neighbour of neighbours) shake(neighbour, HIT.jostlePx);
}
