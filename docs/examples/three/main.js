import preset from 'juicebench/presets/combat.json';
import { Raycaster, WebGLRenderer } from 'three';
import { buildBoard } from './board.js';
import { juiceFor, roleOf } from './glue.js';

const stage = document.querySelector('#stage');

function playIn3d(renderer) {
  const { scene, camera, pieces } = (window.board = buildBoard());
  renderer.setSize(640, 640, false);
  stage.append(renderer.domElement);
  const juice = juiceFor(stage, camera, preset);
  const roles = new Map(pieces.map((piece) => [piece, roleOf(piece, stage, camera)]));

  stage.addEventListener('click', ({ offsetX, offsetY }) => {
    const ray = new Raycaster();
    ray.setFromCamera(
      { x: (2 * offsetX) / stage.clientWidth - 1, y: 1 - (2 * offsetY) / stage.clientHeight },
      camera,
    );
    const target = roles.get(ray.intersectObjects(pieces)[0]?.object);
    const neighbors = [...roles.values()].filter((role) => role !== target);
    if (target) juice.play('hit', { target, neighbors, damage: 42, hp: 6, element: 'fire' });
  });

  let lastMs;
  renderer.setAnimationLoop((nowMs) => {
    juice.tick(nowMs - (lastMs ?? nowMs));
    lastMs = nowMs;
    renderer.render(scene, camera);
  });
}

const canvas = document.createElement('canvas');
const context = canvas.getContext('webgl2', { antialias: true });
// The DOM board plays the same approved ladder.
if (context) playIn3d(new WebGLRenderer({ canvas, context, alpha: true }));
else location.replace('../dom/');
