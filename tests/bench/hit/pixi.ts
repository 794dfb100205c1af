import { gsap } from 'gsap';
import { Application, BitmapFont, BitmapText, Graphics, Particle, ParticleContainer, Sprite } from 'pixi.js';
import { drive, HIT } from './drive.ts';
import { shakeBoard } from './gsap-shake.ts';

await drive(async (stage) => {
  const app = new Application();
  await app.init({ width: 640, height: 640, backgroundAlpha: 0, preference: 'webgl' });
  app.canvas.style.cssText = 'position:absolute;inset:0;pointer-events:none';
  stage.append(app.canvas);
  const textureOf = (graphics) => app.renderer.generateTexture(graphics);
  const ringTexture = textureOf(new Graphics().circle(0, 0, 78).stroke({ width: 3, color: '#fff' }));
  const kinds = [
    [HIT.shards, 400, new Graphics().poly([6, 0, -2, 3, -5, 0, -2, -3]).fill('#fff')],
    [HIT.embers, 240, new Graphics().circle(0, 0, 3).fill('#ff6b4a')],
  ].map(([count, speed, graphics]) => {
    const dynamicProperties = { position: true, rotation: true, color: true };
    const group = app.stage.addChild(new ParticleContainer({ dynamicProperties }));
    return { count, speed, group, texture: textureOf(graphics) };
  });
  const style = { fontSize: 24, fontWeight: '700', fill: '#ff6b4a', stroke: { color: '#000', width: 6 } };
  BitmapFont.install({ name: 'numbers', style, chars: '0123456789' });

  app.ticker.add(({ deltaMS }) => {
    const seconds = deltaMS / 1000;
    for (const { group } of kinds) {
      const particles = group.particleChildren;
      for (const particle of particles) {
        particle.ageMs += deltaMS;
        particle.vy += (500 - 2 * particle.vy) * seconds;
        particle.vx -= 2 * particle.vx * seconds;
        particle.x += particle.vx * seconds;
        particle.y += particle.vy * seconds;
        particle.rotation += 8 * seconds;
        particle.alpha = 2.5 * (1 - particle.ageMs / HIT.burstMs);
      }
      const firstAlive = particles.findIndex(({ ageMs }) => ageMs < HIT.burstMs);
      if (particles.splice(0, firstAlive < 0 ? particles.length : firstAlive).length) group.update();
    }
  });

  return {
    particles: () => kinds.reduce((sum, { group }) => sum + group.particleChildren.length, 0),
    hit({ x, y }, neighbours, damage) {
      shakeBoard(stage, neighbours);
      for (const { count, speed, group, texture } of kinds) {
        for (let index = 0; index < count; index++) {
          const [angle, own] = [2 * Math.PI * Math.random(), speed * (1 - 0.6 * Math.random())];
          const flight = { ageMs: 0, vx: own * Math.cos(angle), vy: own * Math.sin(angle) };
          group.addParticle(
            Object.assign(new Particle({ texture, x, y, anchorX: 0.5, anchorY: 0.5 }), flight),
          );
        }
      }
      const ring = app.stage.addChild(new Sprite({ texture: ringTexture, x, y, anchor: 0.5, scale: 0.2 }));
      const grown = { width: 160, height: 160, alpha: 0, onComplete: () => ring.destroy() };
      gsap.to(ring, { ...grown, duration: HIT.ringMs / 1000 });
      const number = app.stage.addChild(
        new BitmapText({ text: damage, x, y, anchor: 0.5, style: { fontFamily: 'numbers', fontSize: 24 } }),
      );
      const risen = { y: y - 40, alpha: 0, ease: 'none', onComplete: () => number.destroy() };
      gsap.to(number, { ...risen, duration: HIT.numberMs / 1000 });
    },
  };
});
