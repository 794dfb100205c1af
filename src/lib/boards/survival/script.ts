import { scriptOf } from '../patched-scene.ts';
import { GROUND_SVG } from './art/ground.ts';
import { HEIGHT_PX, placeOf, WIDTH_PX } from './layout.ts';
import { FARM } from './scene.ts';
import { bedsOf, thingsOf } from './things.ts';

export default scriptOf({
  ...FARM,
  placeOf,
  pickable: (scene) =>
    thingsOf(scene)
      .map(({ role }) => role)
      .reverse(),
  standIn: (scene) => ({
    ground: GROUND_SVG,
    pieces: [
      // Again in the world, where a camera can close in on it.
      { x: 0, y: 0, width: WIDTH_PX, height: HEIGHT_PX, svg: GROUND_SVG, floor: true },
      ...bedsOf(scene).map(({ role: _role, ...bed }) => ({ ...bed, floor: true })),
      ...thingsOf(scene),
    ],
  }),
});
