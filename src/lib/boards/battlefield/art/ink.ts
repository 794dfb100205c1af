import { fill, outlined, oval } from '../../svg.ts';

export const INK = '#2b1c10';
export const WOOD = '#9a6a3a';
export const DARK_WOOD = '#63401f';
export const STEEL = '#d3d9de';
export const LINEN = '#f3e7c8';
export const GOLD = '#e8b83c';

/** A flat colour with the outline that every miniature has. */
export function inked(path: string, colour: string): string {
  return outlined(path, colour, INK, 1.5);
}

/** The side that is turned from the lamp. */
export function shaded(path: string): string {
  return fill(path, '#1a0c04', 0.26);
}

export function shadow(x: number, y: number, across: number, down: number): string {
  return fill(oval(x + 3, y + 1, across, down), '#1a0c04', 0.3);
}
