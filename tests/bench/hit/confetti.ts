import confetti from 'canvas-confetti';
import { gsap } from 'gsap';
import { drive, HIT } from './drive.ts';
import { shakeBoard } from './gsap-shake.ts';

await drive((stage) => {
  const add = (tag, css) => {
    const element = stage.appendChild(document.createElement(tag));
    element.style.cssText = `position:absolute;pointer-events:none;${css}`;
    return element;
  };
  const canvas = Object.assign(add('canvas', 'inset:0'), { width: 640, height: 640 });
  const fire = confetti.create(canvas, { useWorker: true });
  return {
    hit({ x, y }, neighbours, damage) {
      shakeBoard(stage, neighbours);
      const burst = { origin: { x: x / 640, y: y / 640 }, spread: 360, ticks: (HIT.burstMs * 60) / 1000 };
      fire({ ...burst, particleCount: HIT.shards, startVelocity: 10, shapes: ['square'], colors: ['#fff'] });
      fire({
        ...burst,
        particleCount: HIT.embers,
        startVelocity: 6,
        shapes: ['circle'],
        colors: ['#ff6b4a'],
      });
      const ring = add(
        'div',
        `left:${x - 80}px;top:${y - 80}px;width:154px;height:154px;border:3px solid #fff;border-radius:50%`,
      );
      const grown = { scale: 1, opacity: 0, duration: HIT.ringMs / 1000, onComplete: () => ring.remove() };
      gsap.fromTo(ring, { scale: 0.2 }, grown);
      const number = add(
        'div',
        `left:${x - 14}px;top:${y - 14}px;font:700 24px system-ui;color:#ff6b4a;paint-order:stroke;-webkit-text-stroke:6px #000`,
      );
      number.textContent = damage;
      const risen = { y: -40, opacity: 0, ease: 'none', onComplete: () => number.remove() };
      gsap.to(number, { ...risen, duration: HIT.numberMs / 1000 });
    },
  };
});
