import { createJuice } from 'juicebench';

/** Gives a scene a runtime that its own loop drives, and that moves its camera and slows its time. */
export function juiceFor(scene, preset) {
  const view = scene.cameras.main;
  const camera = {
    applyPose: ({ x, y, rotate, scale }) => view.setScroll(-x, -y).setAngle(rotate).setZoom(scale),
  };
  const juice = createJuice(preset, { stage: scene.game.canvas.parentElement, clock: 'manual', camera });
  scene.events.on('preupdate', (_time, dtMs) => {
    juice.tick(dtMs);
    scene.tweens.timeScale = scene.time.timeScale = juice.timeScale;
  });
  scene.events.once('shutdown', juice.destroy);
  return juice;
}

/** Makes a sprite a role. The game moves the container that holds it, and effects move the sprite within that. */
export function roleOf(sprite) {
  return {
    place: () => sprite.parentContainer.getBounds(),
    applyPose({ x, y, rotate, scale, scaleX, scaleY, opacity }) {
      sprite.setPosition(x, y).setAngle(rotate).setAlpha(opacity);
      sprite.setScale(scale * scaleX, scale * scaleY);
    },
  };
}
