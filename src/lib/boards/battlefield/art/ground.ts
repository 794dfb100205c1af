import { scatter } from '../../scatter.ts';
import { box, circle, fill, gradient, moved, outlined, oval, picture, stroke } from '../../svg.ts';
import { CAMPS, HEROES, MAP } from '../map.ts';
import { INK } from './ink.ts';

const PAPER = '#bda06c';
const WATER = '#6f8f8c';
const SHEET = box(10, 10, MAP.width - 20, MAP.height - 20);
const RIVER = 'M10 452C70 470 90 424 170 418S280 372 360 378S470 352 560 376S680 372 740 410S880 424 950 452';
const SEA = 'M950 420C915 432 905 452 880 456S862 492 838 506S846 546 806 560S790 584 780 590H950z';
const ROADS =
  'M484 452C476 410 492 380 486 350S470 300 480 262M482 318C420 300 330 290 300 240S270 210 264 196M484 310C560 300 640 270 690 206M330 262C270 300 220 350 150 348M590 284C660 320 740 366 812 360';

type Next = (span: number) => number;

function peak(next: Next): string {
  const [half, height] = [17 + next(13), 22 + next(20)];
  const ridge = `M0 ${-height}l${next(4)} ${height * 0.35}-5 ${height * 0.2} 6 ${height * 0.45}`;
  const outline = `M${-half} 0l${half * 0.5} ${-height * 0.55} 4 1L0 ${-height}l${half * 0.45} ${height * 0.5} 3-1L${half} 0`;
  return (
    fill(outline, '#cdb583') +
    fill(`${ridge}H${half}L${half * 0.5} ${-height * 0.5}z`, '#5c4426', 0.5) +
    stroke(outline, INK, 1.4, 0.8) +
    stroke(ridge, INK, 0.9, 0.7)
  );
}

function tree(next: Next): string {
  const crown =
    next(1) < 0.6 ? 'M0-22 5-13H3L8-4H-8L-3-13H-5z' : 'M-6-5C-11-8-8-14-5-14C-5-21 5-21 5-14C9-14 10-7 6-5z';
  return (
    stroke('M0 0v-6', INK, 1.4, 0.8) + outlined(crown, next(1) < 0.5 ? '#77804a' : '#65713f', '#33301a', 1)
  );
}

const hill = (): string => stroke('M-13 0Q-2-13 13 0M4-5l-2 5M8-3l-1 3', INK, 1, 0.5);
const tuft = (): string => stroke('M-3 0l-2-4M0 0v-5M3 0l2-4', INK, 0.8, 0.35);

/** Each: what grows there, how many, and the oval that they fill. */
const STANDS: [
  draw: (next: Next) => string,
  count: number,
  x: number,
  y: number,
  across: number,
  down: number,
][] = [
  [peak, 16, 90, 130, 66, 62],
  [peak, 14, 480, 76, 140, 16],
  [peak, 13, 862, 140, 60, 50],
  [tree, 46, 296, 312, 66, 34],
  [tree, 44, 646, 300, 56, 42],
  [tree, 20, 368, 150, 30, 36],
  [tree, 16, 590, 160, 24, 34],
  [tree, 44, 104, 520, 76, 34],
  [hill, 16, 480, 320, 440, 200],
  [tuft, 130, 460, 300, 430, 270],
];

function terrain(): string {
  const isClear = (x: number, y: number): boolean =>
    [...CAMPS, ...HEROES].every((site) => Math.hypot(site.x - x, (site.y + 20 - y) * 1.2) > 66) &&
    Math.abs(y - 372 - (x - 480) ** 2 / 2600) > 26;
  return STANDS.flatMap(([draw, count, x, y, across, down], index) => {
    const next = scatter(index);
    return Array.from({ length: count }, () => {
      const [turn, reach] = [next(628) / 100, Math.sqrt(next(100) / 100)];
      return {
        x: Math.round(x + across * reach * Math.cos(turn)),
        y: Math.round(y + down * reach * Math.sin(turn)),
        art: draw(next),
      };
    });
  })
    .filter(({ x, y }) => isClear(x, y))
    .sort((a, b) => a.y - b.y)
    .map(({ x, y, art }) => moved(x, y, art))
    .join('');
}

function waters(): string {
  const waves = [
    [900, 470],
    [925, 490],
    [850, 545],
    [830, 575],
    [920, 575],
  ].map(([x, y]) => `M${x} ${y}q4-4 8 0t8 0`);
  return (
    stroke(RIVER, '#8a9468', 34, 0.25) +
    stroke(RIVER, INK, 17, 0.75) +
    stroke(SEA, INK, 2.6, 0.75) +
    stroke(RIVER, WATER, 14.5) +
    fill(SEA, WATER) +
    `<g stroke-dasharray="22 15 8 19">${stroke(RIVER, '#d9e2cf', 1.2, 0.6)}</g>` +
    stroke(waves.join(''), '#d9e2cf', 1, 0.6) +
    outlined(box(476, 349, 22, 34, 3), '#a98550', INK, 1.3) +
    stroke('M476 356h22M476 363h22M476 370h22M476 377h22', INK, 0.7, 0.6)
  );
}

function compass(): string {
  const point =
    outlined('M0 0-6-6 0-36z', '#e6d5a8', INK, 0.9) + outlined('M0 0 6-6 0-36z', '#5a2a1c', INK, 0.9);
  const points = [45, 135, 225, 315, 0, 90, 180, 270].map(
    (turn) => `<g transform="rotate(${turn}) scale(${turn % 90 ? 0.62 : 1})">${point}</g>`,
  );
  return moved(900, 532, stroke(circle(0, 0, 25) + circle(0, 0, 21), INK, 0.9, 0.8) + points.join(''));
}

function stains(): string {
  const next = scatter(40);
  return Array.from({ length: 46 }, (_, index) =>
    fill(
      oval(next(MAP.width), next(MAP.height), 30 + next(110), 24 + next(60)),
      index % 3 ? 'url(#stain)' : 'url(#wear)',
    ),
  ).join('');
}

export const GROUND_SVG = picture(
  MAP.width,
  MAP.height,
  gradient('radial', 'stain', '', [
    [0, '#5e3d16', 0.14],
    [1, '#5e3d16', 0],
  ]) +
    gradient('radial', 'wear', '', [
      [0, '#f4e4b4', 0.24],
      [1, '#f4e4b4', 0],
    ]) +
    gradient('linear', 'fronts', 'x2="0" y2="1"', [
      [0, '#7a2412', 0.2],
      [0.6, '#7a2412', 0],
      [1, '#4f6a2c', 0.2],
    ]) +
    gradient('radial', 'lamp', 'r="0.74"', [
      [0.35, '#2a1406', 0],
      [0.75, '#2a1406', 0.26],
      [1, '#1a0a02', 0.66],
    ]) +
    fill(SHEET, PAPER) +
    stains() +
    fill(SHEET, 'url(#fronts)') +
    stroke(
      [1, 2, 3, 4, 5, 6, 7].map((line) => `M${120 * line} 0V600M0 ${120 * line}H960`).join(''),
      INK,
      0.6,
      0.13,
    ) +
    `<g stroke-dasharray="1 6">${stroke(ROADS, INK, 2, 0.5)}</g>` +
    waters() +
    terrain() +
    compass() +
    stroke('M320 0V600M640 0V600M0 300H960', '#fff3d0', 1.5, 0.12) +
    fill(SHEET, 'url(#lamp)') +
    stroke(box(7, 7, MAP.width - 14, MAP.height - 14, 2), '#24160c', 14) +
    stroke(
      box(13, 13, MAP.width - 26, MAP.height - 26) + box(3, 3, MAP.width - 6, MAP.height - 6, 5),
      '#b98f45',
      1.2,
    ) +
    `<g stroke-dasharray="30 30">${stroke(box(8, 8, MAP.width - 16, MAP.height - 16), '#8a6a34', 3)}</g>`,
);
