import { scatter } from '../../scatter.ts';
import { box, circle, fill, gradient, moved, oval, picture, stroke } from '../../svg.ts';
import { LEVEL, VIEW } from '../game/level.ts';
import type { Tuning } from '../tuning.ts';
import { VOID } from './rock.ts';

/** The far wall moves by this share of the camera. */
export const PARALLAX = 0.4;
export const DEPTHS = {
  width: Math.ceil(VIEW.width + PARALLAX * (LEVEL.width - VIEW.width)),
  height: Math.ceil(VIEW.height + PARALLAX * (LEVEL.height - VIEW.height)),
};

const BAY = { width: 190, height: 262 };
const arch = (half: number): string =>
  `M${-half} 222V110q0-54 ${half} ${-half - 26}q${half} ${half - 28} ${half} ${half + 26}V222z`;

/** One pointed arch between two piers. Some open on the night; the rest are blind. */
function bay(index: number, colour: string): string {
  const next = scatter(index);
  const bricks = Array.from({ length: 14 }, () =>
    box(next(170) - 95, 12 * Math.round(next(20)), 16 + next(12), 9, 2),
  );
  const tracery = `M0 222V118M-46 140q2-28 23-40q21 12 23 40q2-28 23-40q21 12 23 40${circle(0, 78, 17)}`;
  return (
    fill(bricks.join(''), colour, 0.13) +
    fill(arch(58), colour, 0.2) +
    fill(arch(48), VOID, 0.75) +
    (index % 3 === 1 ? fill(arch(48), 'url(#night)') + stroke(tracery, VOID, 4, 0.7) : '') +
    fill(box(-107, 0, 24, BAY.height), colour, 0.16) +
    fill(box(-112, 100, 34, 9, 2) + box(-95, 226, BAY.width, 12), colour, 0.2) +
    fill(box(-95, 238, BAY.width, 10), VOID, 0.35)
  );
}

function chain(x: number, links: number): string {
  const shapes = Array.from({ length: links }, (_, link) => oval(x, 13 * link, link % 2 ? 0.8 : 4, 8));
  return stroke(shapes.join(''), VOID, 2.2, 0.7);
}

/** The far wall of the shaft: a ruined arcade, chains, and thin light from above. */
export function depthsSvg({ backgroundColour, sceneryColour }: Tuning): string {
  const { width, height } = DEPTHS;
  const all = box(0, 0, width, height);
  const bays = Array.from({ length: 21 }, (_, index) =>
    moved((index % 7) * BAY.width - 20, Math.floor(index / 7) * BAY.height - 40, bay(index, sceneryColour)),
  );
  const down = 'x2="0" y2="1"';
  return picture(
    width,
    height,
    gradient('linear', 'night', down, [
      [0, '#5f8fc8', 0.34],
      [1, '#3a6a8c', 0.06],
    ]) +
      gradient('linear', 'beam', down, [
        [0, '#9cc4ff', 0.1],
        [1, '#9cc4ff', 0.01],
      ]) +
      gradient('linear', 'mist', down, [
        [0.5, '#2d6470', 0],
        [1, '#2d6470', 0.3],
      ]) +
      fill(all, backgroundColour) +
      bays.join('') +
      chain(250, 44) +
      chain(268, 21) +
      chain(640, 36) +
      chain(905, 50) +
      fill(
        `M520 0h90L470 ${height}H290zM660 0h30L590 ${height}h-70zM860 0h70L830 ${height}H690z`,
        'url(#beam)',
      ) +
      fill(all, 'url(#mist)'),
  );
}
