import { curveAt } from '../curve.ts';
import { mix } from '../numbers.ts';
import { shareOf, type Leaf, type LeafOf, type Part } from '../part.ts';

export type DrawnLeaf = Extract<Leaf, { plane: string }>;
export type DrawnPart = Part<DrawnLeaf>;
export type Plane = DrawnLeaf['plane'];

/** Afterimages are copies of an element, so the player shows them, not the painter. */
export function isDrawn(part: Part): part is DrawnPart {
  return 'plane' in part.layer && (part.layer as LeafOf<'trail'>).kind !== 'afterimages';
}

export function planeOf(part: DrawnPart): Plane {
  return part.actor === 'viewport' ? 'viewport' : part.layer.plane;
}

/** The point that a drawing is made around. */
export function centreAt(part: DrawnPart, ageMs: number): [x: number, y: number] {
  const { layer, place, other = place } = part;
  if (!('travel' in layer)) return [place.x, place.y];
  const travel = curveAt(layer.travel, shareOf(part, ageMs), 0);
  return [mix(place.x, other.x, travel) + layer.offsetXPx, mix(place.y, other.y, travel) + layer.offsetYPx];
}
