import { fill, gradient, outlined, oval, stroke } from '../../svg.ts';

/** Every outline: a plum that is softer than black in warm light. */
export const INK = '#2b1a2e';
/** The low sun, which catches each thing's left edge. */
export const SUN = '#ffd596';
export const WOOD = '#a9683a';
export const PALE_WOOD = '#d99c5b';
export const DARK_WOOD = '#6b3d2c';
export const STEEL = '#c9d2de';

export function inked(path: string, paint: string, width = 2): string {
  return outlined(path, paint, INK, width);
}

/** A thick line with an outline: a limb, a pole or a rail. */
export function rod(path: string, paint: string, width: number): string {
  return stroke(path, INK, width + 3.6) + stroke(path, paint, width);
}

export function shade(path: string, opacity = 0.22): string {
  return fill(path, '#2a1245', opacity);
}

/** Falls to the right, away from the sun. */
export function shadow(x: number, y: number, across: number, down = across * 0.28): string {
  return shade(oval(x + across * 0.25, y, across, down), 0.34);
}

export function lamplight(
  id: string,
  x: number,
  y: number,
  radius: number,
  opacity: number,
  colour = '#ffb347',
): string {
  const stops = gradient('radial', id, '', [
    [0, colour, opacity],
    [0.45, colour, opacity * 0.4],
    [1, colour, 0],
  ]);
  return stops + fill(oval(x, y, radius, radius * 0.75), `url(#${id})`);
}
