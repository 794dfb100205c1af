import type { ElementName, Piece } from '../pieces.ts';
import { lettering } from './lettering.ts';
import { box, circle, fill, moved, outlined, stroke } from '../../svg.ts';
import { BRASS, DARK_BRASS, INK, PALE_BRASS, svg, TILE_BOX } from './svg.ts';

/** Each element has a sign as well as a colour, within 4 of the origin. */
const BADGES: Record<ElementName, [colour: string, sign: string]> = {
  fire: [
    '#ff6b4a',
    'M.4-4.4C.6-2 3.2-1 3.2 1.2a3.2 2.9 0 0 1-6.4 0c0-1.2.6-2 1.2-2.7.2.9.5 1.2 1 1.4C-1.3-1.8-.8-3.3.4-4.4z',
  ],
  water: ['#4aa3ff', 'M0-4.3C1.5-2 3-.6 3 1.1a3 3 0 0 1-6 0C-3-.6-1.5-2 0-4.3z'],
  grass: ['#58c470', 'M3.4-3.4C3.8 1.5 1.5 3.8-2 2.9L-3.2 4l-.7-.7L-2.9 2C-3.8-1.5-1.5-3.8 3.4-3.4z'],
  light: ['#f5c84c', 'M0-4.6 1.3-1.3 4.6 0 1.3 1.3 0 4.6-1.3 1.3-4.6 0-1.3-1.3z'],
  dark: ['#a583ff', 'M.6-3.8A3.8 3.8 0 1 0 3.7 1.2 3.1 3.1 0 0 1 .6-3.8z'],
  neutral: ['#c9c4ba', 'M0-3.4 3.4 0 0 3.4-3.4 0z'],
};

const SHIELD = 'M0-6.8 5.6-5v4.6C5.6 3.4 3 5.8 0 7.2-3 5.8-5.6 3.4-5.6-.4V-5z';
const ANKH = 'M0-.4C-2.6-2.6-1.4-4.2 0-4.2S2.6-2.6 0-.4V4.2M-2.4.4h4.8';
const TICKS = 'M2.5 9V2.5H9M71 2.5h6.5V9M77.5 71v6.5H71M9 77.5H2.5V71';
const BAR_WIDTH = 30;

function points(value: number): string {
  return String(Math.min(99, Math.max(0, Math.ceil(value))));
}

function healthBar({ hp, maxHp }: Piece): string {
  const share = Math.min(1, Math.max(0, hp / maxHp || 0));
  const colour = share > 0.6 ? '#74c97f' : share > 0.35 ? '#e8b84a' : '#ef5f4e';
  return (
    fill(box(25, 69.7, BAR_WIDTH, 3.6), '#3a3840') +
    fill(box(25, 69.7, BAR_WIDTH * share, 3.6), colour) +
    fill(box(25, 69.7, BAR_WIDTH * share, 1.2), '#ffffff', 0.3)
  );
}

/** What stays on the tile: attack on the left, HP on the right, the element, the AEGIS and the mover's ticks. */
export function plateSvg(piece: Piece, isMover: boolean): string {
  const [colour, sign] = BADGES[piece.element];
  return svg(
    TILE_BOX,
    [
      isMover ? stroke(TICKS, PALE_BRASS, 1.4, 0.85) : '',
      fill(box(7, 66, 66, 11, 5.5), INK, 0.9),
      outlined(box(7, 66, 16.5, 11, 5.5), BRASS, DARK_BRASS, 0.6),
      lettering(points(piece.attack), 15.2, 71.5, INK, 1.4),
      healthBar(piece),
      piece.scouted
        ? lettering(points(piece.hp), 64, 71.5, '#f1ece0')
        : fill(box(56.5, 66, 16.5, 11, 5.5), '#8d93a8') + lettering('?', 64.7, 71.5, INK, 1.4),
      moved(68.5, 11.5, fill(circle(0, 0, 6.4), INK, 0.85) + fill(sign, colour)),
      piece.aegis ? moved(11.5, 11.8, outlined(SHIELD, INK, BRASS, 1) + stroke(ANKH, PALE_BRASS, 1.1)) : '',
    ].join(''),
  );
}
