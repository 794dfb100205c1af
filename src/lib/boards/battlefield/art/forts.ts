import { box, circle, fill, moved, oval, picture, stroke } from '../../svg.ts';
import { CAMP_PX } from '../map.ts';
import { DARK_WOOD, INK, inked, LINEN, shaded, shadow, WOOD } from './ink.ts';

const RED = '#a8281e';
const STONE = '#77727a';
const CHAR = '#3a2c26';
const STAKES = 30;

/** The far or the near half of a ring of stakes. The gate is left open. */
function palisade(isNear: boolean, heightOf: (stake: number) => number, colour: string): string {
  return Array.from({ length: STAKES }, (_, stake) => {
    const turn = (2 * Math.PI * (stake + 0.5)) / STAKES;
    return {
      x: Math.round(45 * Math.sin(turn)),
      y: Math.round(22 + 20 * Math.cos(turn)),
      height: heightOf(stake),
    };
  })
    .filter(({ x, y, height }) => y > 22 === isNear && height > 0 && !(isNear && Math.abs(x) < 9))
    .sort((a, b) => a.y - b.y)
    .map(({ x, y, height }) =>
      moved(
        x,
        y,
        inked(`M-4.5 0v${-height}l4.5-7 4.5 7V0z`, colour) + shaded(`M1 0v${-height - 5}l3.5 5V0z`),
      ),
    )
    .join('');
}

function tent(x: number, y: number): string {
  return moved(
    x,
    y,
    inked('M-16 0Q-6-12 0-27Q6-12 16 0z', RED) + shaded('M0-27Q6-12 16 0H3z') + fill('M-4 0 0-11 4 0z', INK),
  );
}

const fort = (body: string): string => picture(CAMP_PX, CAMP_PX, moved(CAMP_PX / 2, CAMP_PX / 2, body));
const stakeHeight = (stake: number): number => 12 + ((stake * 7) % 4);

export const FORT_SVG = fort(
  shadow(0, 28, 55, 25) +
    inked(oval(0, 24, 51, 24), '#7a5c38') +
    palisade(false, stakeHeight, DARK_WOOD) +
    stroke('M0-30V-56', INK, 2) +
    inked('M1-56q12-3 26 1l-7 6 7 7q-14-4-26-1z', RED) +
    fill(circle(10, -50.5, 3.2) + box(8, -48.5, 4, 3), LINEN) +
    inked('M-17 22-14-18h-5v-16h7v5h7v-5H5v5h7v-5h7v16h-5L17 22q-17 6-34 0z', STONE) +
    shaded('M5-34v5h7v-5h7v16h-5L17 22q-6 2-12 3z') +
    stroke('M-14-18h28M-14-6h6M4 2h11M-15 10h9M-10-24h6', INK, 1, 0.6) +
    inked('M-3.5-2v-7a3.5 3.5 0 0 1 7 0v7z', '#ff9a3c') +
    tent(-25, 26) +
    tent(25, 27) +
    palisade(true, stakeHeight, WOOD) +
    inked('M-11 44V24q11-8 22 0v20z', DARK_WOOD) +
    stroke('M0 21v23M-11 29h22M-11 38h22', INK, 1.2) +
    inked('M-9 21q-7-3-6-12q3 6 9 7zM9 21q7-3 6-12q-3 6-9 7z' + oval(0, 19, 6, 5.5), LINEN) +
    fill(circle(-2.3, 19, 1.5) + circle(2.3, 19, 1.5), INK),
);

const stumpHeight = (stake: number): number => ((stake * 5) % 11) - 3;

export const RUIN_SVG = fort(
  fill(oval(0, 24, 62, 32), '#1a0c04', 0.28) +
    fill(oval(0, 24, 51, 24), '#2c211b', 0.9) +
    palisade(false, stumpHeight, CHAR) +
    inked('M-17 22-15-12l6 6 4-10 7 14 6-3 8 13 1 14q-17 6-34 0z', '#57535a') +
    shaded('M2-2l6-3 8 13 1 14q-7 2-13 3z') +
    stroke('M-15 4h8M2 12h13M-6-2l3 9-4 6', INK, 1, 0.7) +
    inked('M18 30l3-8 9 1 3 8zM-32 28l4-7 8 2v7zM-8 36l3-6 9 1 1 6z', '#57535a') +
    stroke('M-38 14l20 20M14 38l24-22', INK, 4) +
    fill(circle(-14, 31, 1.8) + circle(11, 29, 1.5) + circle(27, 16, 1.4) + circle(-27, 15, 1.3), '#ff8a2e') +
    palisade(true, stumpHeight, CHAR),
);
