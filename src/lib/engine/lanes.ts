import type { Moment } from './clock.ts';
import { isGone, type LeafOf, type Part } from './part.ts';
import type { State } from './state.ts';

type TextPart = Part<LeafOf<'text'>>;

/** A bold digit is about this wide, in ems. The engine cannot measure a font. */
const LETTER_EM = 0.62;
/** Columns and rows to try, the nearest first. */
const LANES = [0, 1, -1, 2].flatMap((row) => [0, 1, -1].map((column) => [column, row] as const));

/** The box that a text sweeps in its life: centre, then half its width and height. */
function sweptBox({ layer, place, text = '', lane = [0, 0] }: TextPart): [number, number, number, number] {
  return [
    place.x + layer.offsetXPx + lane[0],
    place.y + layer.offsetYPx + lane[1] - layer.risePx / 2,
    (text.length * layer.sizePx * LETTER_EM) / 2 + layer.outlinePx + layer.driftPx,
    (layer.sizePx + Math.abs(layer.risePx)) / 2,
  ];
}

/** Moves a text to the nearest spot that no other live text crosses and that is not off the stage's side. */
export function takeLane(state: State, part: TextPart, now: Moment): void {
  state.texts = state.texts.filter((other) => !isGone(other, now));
  const [x, y, halfWidth, halfHeight] = sweptBox(part);
  const taken = state.texts.filter((other) => other.origin !== part.origin).map(sweptBox);
  const stepX = 2 * halfWidth + part.layer.sizePx * LETTER_EM;
  const stepY = 2 * halfHeight + 1;
  const { camera } = state;
  const stage = state.stage();
  const isFree = ([column, row]: readonly [number, number]): boolean => {
    const [laneX, laneY] = [x + column * stepX, y + row * stepY];
    const [stageX, stageY] = [(laneX - camera.x) * camera.zoom, (laneY - camera.y) * camera.zoom];
    if ((column && (stageX < 0 || stageX > stage.width)) || (row && (stageY < 0 || stageY > stage.height)))
      return false;
    return taken.every(
      (box) =>
        Math.abs(box[0] - laneX) >= box[2] + halfWidth || Math.abs(box[1] - laneY) >= box[3] + halfHeight,
    );
  };
  const [column, row] = LANES.find(isFree) ?? LANES[0]!;
  part.lane = [column * stepX, row * stepY];
  state.texts.push(part);
}
