import { createJuice } from 'juicebench';
import { MathUtils, Vector3 } from 'three';

/** The camera hangs in a rig that the game aims. The stage's pose, in px, turns the camera within it. */
export function juiceFor(stage, camera, preset) {
  const applyPose = ({ x, y, rotate, scale }) => {
    const radiansPerPx = MathUtils.degToRad(camera.fov) / stage.clientHeight;
    camera.rotation.set(y * radiansPerPx, x * radiansPerPx, MathUtils.degToRad(rotate));
    camera.zoom = scale;
    camera.updateProjectionMatrix();
  };
  return createJuice(preset, { stage, clock: 'manual', camera: { applyPose } });
}

/** Makes a mesh a role. The game moves its parent; a tile is one unit, and an eighth of the stage. */
export function roleOf(mesh, stage, camera) {
  return {
    place() {
      const { x, y } = mesh.parent.localToWorld(new Vector3(0, 0.5, 0)).project(camera);
      const [size, tile] = [stage.clientWidth, stage.clientWidth / 8];
      return { x: (size * (1 + x) - tile) / 2, y: (size * (1 - y) - tile) / 2, width: tile, height: tile };
    },
    applyPose({ x, y, rotate, scale }) {
      mesh.position.set(x, 0, y).multiplyScalar(8 / stage.clientWidth);
      mesh.rotation.z = -MathUtils.degToRad(rotate);
      mesh.scale.setScalar(scale);
    },
  };
}
