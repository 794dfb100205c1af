import { circle, fill, moved, picture, stroke } from '../../svg.ts';
import { PROP_PX } from '../map.ts';
import { DARK_WOOD, GOLD, INK, inked, LINEN, shaded, shadow, STEEL, WOOD } from './ink.ts';

const BLUE = '#2a5aa8';

/** Each stands on the middle of its picture's lower half. */
const prop = (body: string): string => picture(PROP_PX, PROP_PX, moved(PROP_PX / 2, PROP_PX / 2 + 16, body));
const beam = (path: string, width = 3): string => stroke(path, INK, width + 2.6) + stroke(path, WOOD, width);
const wheel = (x: number): string => inked(circle(x, -3, 5.5), DARK_WOOD) + fill(circle(x, -3, 1.6), GOLD);

function tent(x: number, y: number, scale: number): string {
  const canvas = inked('M-16 0-13-13Q-4-18 0-26Q4-18 13-13L16 0q-16 4-32 0z', LINEN);
  const trim = inked('M-13-13Q-4-18 0-26Q4-18 13-13q-13 5-26 0z', BLUE) + fill('M-4 2 0-9 4 2z', INK);
  return moved(x, y, shadow(0, 0, 18, 5) + canvas + trim + shaded('M0-26Q4-18 13-13L16 0q-5 2-10 2z'), scale);
}

export const PROP_SVGS = {
  banner: prop(
    shadow(0, 0, 9, 3) +
      beam('M0 0V-42M-10-37H10', 1.6) +
      inked('M-9-37H9v24L0-19-9-13z', BLUE) +
      fill('M0-34l4 6-4 6-4-6z', GOLD) +
      inked('M0-50l3 7h-6z', GOLD),
  ),
  tents: prop(tent(15, -9, 0.85) + tent(-7, 1, 1)),
  ram: prop(
    shadow(0, 1, 24, 5) +
      beam('M-22-9L20-14', 5) +
      inked('M18-20l9 1 3 4-2 5-9 2z', STEEL) +
      beam('M-14-3V-20M10-3V-22', 2) +
      inked('M-20-16-14-28 9-31 15-19z', BLUE) +
      stroke('M-8-18-5-29M4-19 3-30', INK, 1, 0.5) +
      wheel(-13) +
      wheel(10),
  ),
  siege: prop(
    shadow(0, 1, 27, 6) +
      stroke('M-25-49q-4 8-3 16', INK, 1.2) +
      inked(circle(-28, -30, 4), '#77727a') +
      beam('M-22-2H22M-15-2 2-32 17-2M-7-15H10') +
      beam('M-25-49 17-24', 2.6) +
      inked('M11-22h15l2 13H9z', BLUE) +
      inked(circle(2, -33, 2.6), GOLD) +
      wheel(-17) +
      wheel(16),
  ),
};
