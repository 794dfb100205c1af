import { picture } from '../../svg.ts';

export const BRASS = '#d2a856';
export const PALE_BRASS = '#f6e2a4';
export const DARK_BRASS = '#7c5a22';
export const INK = '#121116';

/** The art of one tile is drawn in a box of this size. */
export const TILE_BOX = 80;

export function svg(box: number, body: string): string {
  return picture(box, box, body);
}
