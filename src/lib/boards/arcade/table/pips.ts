import { circle } from '../../svg.ts';

/** The pips of each face, as cells of a grid of three by three. */
const FACES = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** Path data in a box of 54 by 54. */
export function pipsOf(value: number): string {
  return FACES[value - 1]!.map((cell) =>
    circle(14 + 13 * (cell % 3), 14 + 13 * Math.floor(cell / 3), 4.4),
  ).join('');
}
