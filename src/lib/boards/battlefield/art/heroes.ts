import { circle, fill, moved, oval, picture, stroke } from '../../svg.ts';
import { HERO_PX, HEROES } from '../map.ts';
import { DARK_WOOD, GOLD, INK, inked, LINEN, shaded, shadow, STEEL, WOOD } from './ink.ts';

const SKIN = '#ecc094';
const FACE =
  inked(circle(0, -13, 9.5), SKIN) + fill(oval(-3.4, -12, 1.2, 1.8) + oval(3.4, -12, 1.2, 1.8), INK);
const pole = (path: string): string => stroke(path, INK, 4.6) + stroke(path, WOOD, 2.2);
const helm =
  inked('M-10-5V-16a10 10 0 0 1 20 0V-5q-10 5-20 0z', STEEL) +
  stroke('M-6-14H6M0-14v7', INK, 2.4) +
  shaded('M3-25a10 10 0 0 1 7 9V-5l-7 2z');
const hood = (colour: string): string =>
  inked('M-12-6Q-14-22 0-30Q14-22 12-6Q8-4 7-8Q8-18 0-20Q-8-18-7-8Q-8-4-12-6z', colour);

/** What sets each hero apart, in the order of the roster. */
const GEAR: ((colour: string) => string)[] = [
  (colour) =>
    inked('M0-25q-2-12 13-10q-6 3-6 12z', colour) +
    helm +
    inked('M17 6V-20l3-6 3 6V6z', STEEL) +
    inked('M13 5h14v3.5H22v7h-4v-7h-5z', GOLD) +
    inked('M-25 0h19v11q0 9-9.5 13Q-25 20-25 11z', LINEN) +
    stroke('M-15.5 3v17M-22 9h13', colour, 3),
  (colour) =>
    FACE +
    hood(colour) +
    stroke('M15-20V24', LINEN, 1) +
    pole('M15-20Q32 2 15 24') +
    stroke('M-9-2 8 16', DARK_WOOD, 3),
  (colour) =>
    FACE +
    inked('M-7-8Q0-5 7-8Q6 4 0 8Q-6 4-7-8z', LINEN) +
    inked('M-16-16Q-6-20-4-30T10-38Q5-32 8-22L16-16Q0-12-16-16z', colour) +
    pole('M20 26V-16') +
    inked(circle(20, -20, 5), '#9fe4ff'),
  (colour) =>
    inked('M-9-16q-10-2-11-14q8 3 13 8zM9-16q10-2 11-14q-8 3-13 8z', LINEN) +
    helm +
    pole('M-22 26V-26') +
    inked('M-22-39l4 13h-8z', STEEL) +
    inked('M-23-24h-14l5 4-5 4h14z', colour) +
    inked(circle(13, 12, 9), GOLD) +
    inked(circle(13, 12, 3), STEEL),
  () =>
    FACE +
    inked('M-19-16 0-29 19-16Q0-12-19-16z', '#e2c276') +
    pole('M-24 24 22-6') +
    [-7, -3, 2, 6].map((x) => inked(circle(x, 3 - Math.abs(x) / 2, 2), DARK_WOOD)).join(''),
  (colour) =>
    FACE +
    fill('M-8-9H8Q6-3 0-3T-8-9z', INK) +
    hood(colour) +
    inked('M15 12Q17-2 26-7Q25 4 19 13zM-15 12Q-17-2-26-7Q-25 4-19 13z', STEEL) +
    inked(circle(16, 14, 3) + circle(-16, 14, 3), SKIN),
];

export const HERO_SVGS = HEROES.map(({ colour }, index) => {
  const stand =
    shadow(0, 32, 25, 8) +
    inked('M-22 26v4a22 7 0 0 0 44 0v-4z', colour) +
    inked(oval(0, 26, 22, 7), '#4a3a28');
  const cloak =
    inked('M-8-5Q-16 8-15 25Q0 30 15 25Q16 8 8-5z', colour) +
    shaded('M3-5H8Q16 8 15 25l-9 2z') +
    stroke('M-13 13Q0 17 13 13', GOLD, 2.4);
  return picture(HERO_PX, HERO_PX, moved(HERO_PX / 2, HERO_PX / 2 - 1, stand + cloak + GEAR[index]!(colour)));
});
