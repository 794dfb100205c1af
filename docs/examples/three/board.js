import * as THREE from 'three';

/** A pawn's outline, as pairs of radius and height. */
const OUTLINE = [
  0, 0, 0.34, 0, 0.34, 0.1, 0.2, 0.22, 0.11, 0.62, 0.22, 0.68, 0.1, 0.74, 0.2, 0.9, 0.14, 1.06, 0, 1.1,
];

/** A lit chess board with four pawns, and a camera in a rig. */
export function buildBoard() {
  const scene = new THREE.Scene();
  const sun = new THREE.DirectionalLight('#ffe9c8', 2.5);
  sun.position.set(-4, 8, 5);
  scene.add(sun, new THREE.HemisphereLight('#aab4ff', '#202028', 1.6));

  const solid = (geometry, color) => new THREE.Mesh(geometry, new THREE.MeshLambertMaterial({ color }));
  for (let index = 0; index < 64; index++) {
    const [column, row] = [index % 8, index >> 3];
    const tile = solid(new THREE.BoxGeometry(1, 0.3, 1), (column + row) % 2 ? '#5b5378' : '#322e44');
    tile.position.set(column - 3.5, -0.15, row - 3.5);
    scene.add(tile);
  }
  const points = OUTLINE.flatMap((radius, at) => (at % 2 ? [] : new THREE.Vector2(radius, OUTLINE[at + 1])));
  const pieces = [-1.5, -0.5, 0.5, 1.5].map((x) => {
    const piece = solid(new THREE.LatheGeometry(points, 24), '#f0e6d2');
    const holder = new THREE.Group().add(piece);
    holder.position.set(x, 0, 0.5);
    scene.add(holder);
    return piece;
  });

  const camera = new THREE.PerspectiveCamera(40, 1);
  const rig = new THREE.Group().add(camera);
  rig.position.set(0, 9, 11);
  rig.rotation.x = -Math.atan2(9, 10.5);
  scene.add(rig);
  return { scene, camera, pieces };
}
