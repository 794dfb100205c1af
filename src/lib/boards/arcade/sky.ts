import { circle, fill, picture, strewn } from '../svg.ts';
import { HEIGHT_PX, WIDTH_PX } from './layout.ts';

function specks(count: number, stream: number, speck: (x: number, y: number) => string): string {
  return Array.from({ length: count }, (_, index) =>
    speck(strewn(index, stream), strewn(index, stream + 1)),
  ).join('');
}

/** The far stars, which never move by themselves. */
export const STARS_SVG = picture(
  WIDTH_PX,
  HEIGHT_PX,
  [0.6, 0.8, 1.1]
    .map((radius, size) => {
      const stars = specks(90 - 32 * size, 2 * size, (x, y) =>
        circle(Math.round(x * WIDTH_PX), Math.round(y * HEIGHT_PX), radius),
      );
      return fill(stars, '#ffffff', 0.2 + 0.1 * size);
    })
    .join(''),
);

const GRAIN_PX = 64;

export const GRAIN_SVG = picture(
  GRAIN_PX,
  GRAIN_PX,
  fill(
    specks(1200, 9, (x, y) => `M${Math.floor(x * GRAIN_PX)} ${Math.floor(y * GRAIN_PX)}h1v1h-1z`),
    '#ffffff',
  ),
);
