import { box, circle, fill, oval, stroke, strewn } from '../../svg.ts';
import { DARK_WOOD, INK, inked, PALE_WOOD, rod, shade, shadow, SUN, WOOD } from './ink.ts';

type Clump = [x: number, y: number, radius: number];

/** A crown of leaves: one outline around all the clumps, each lit from the left. */
export function foliage(clumps: Clump[], [dark, middle, light]: string[], lineWidth = 4): string {
  const all = clumps.map((clump) => circle(...clump)).join('');
  const lit = clumps.map(
    ([x, y, radius]) =>
      fill(circle(x, y, radius), dark!) +
      fill(circle(x - radius * 0.12, y - radius * 0.16, radius * 0.8), middle!) +
      fill(oval(x - radius * 0.34, y - radius * 0.4, radius * 0.42, radius * 0.32), light!),
  );
  return stroke(all, INK, lineWidth) + lit.join('');
}

const CROWN: Clump[] = [
  [85, 42, 38],
  [48, 62, 32],
  [124, 64, 32],
  [32, 98, 27],
  [138, 100, 27],
  [104, 108, 32],
  [64, 108, 30],
  [84, 78, 30],
];

/** In a box of 170 by 200. */
export function tree(chops: number): string {
  const apples = [
    [50, 76],
    [104, 48],
    [122, 100],
    [76, 116],
    [92, 84],
    [30, 104],
  ] as const;
  return [
    shadow(88, 187, 64, 12),
    inked('M72 120q3 46-12 70 10 4 16-1 8 8 16 1 8 5 19 0-16-22-13-70z', '#875036', 2.4),
    shade('M88 120h10q-3 48 13 70-11 5-19 0-5-30-4-70zM72 130h26v18q-13 6-26-2z', 0.3),
    stroke('M74 156q-1 16-7 28', SUN, 2, 0.7),
    chops ? inked(`M71 162l${7 * chops} 7-${7 * chops + 3} 8z`, '#f3cf94', 1.4) : '',
    foliage(CROWN, ['#3e6b41', '#5e9143', '#a3be55']),
    ...apples.map(
      ([x, y]) => inked(circle(x, y, 5), '#e04b38', 1.5) + fill(circle(x - 1.6, y - 1.6, 1.4), SUN),
    ),
  ].join('');
}

export const STUMP =
  shadow(86, 190, 30, 8) +
  inked('M70 168q-1 14-10 22 10 4 16-1 8 8 16 1 8 5 19 0-10-8-11-22z', '#875036', 2.4) +
  inked(oval(85, 168, 15, 6), '#f3cf94') +
  stroke(oval(85, 168, 7, 2.6), WOOD, 1.2);

/** A hen house in a box of 150 by 104, as far as it is built. */
export function site(built: number): string {
  const rows = Math.min(5, Math.floor(built / 14));
  const boards = Array.from({ length: rows }, (_, row) =>
    inked(
      box(24, 82 - row * 10, 102, 10, 1),
      built < 100 ? (row % 2 ? PALE_WOOD : '#c98a4d') : row % 2 ? '#c4503c' : '#b54636',
      1.6,
    ),
  );
  const frame = rod('M27 90V42M123 90V42M75 90V42', WOOD, 4.4) + rod('M22 42h106', PALE_WOOD, 4);
  const rafters = rod('M18 44 40 12h70l22 32M62 12 54 42M88 12l8 30', PALE_WOOD, 3.4);
  const stack = rod('M108 99h34M112 93h28', PALE_WOOD, 4);
  const finish = [
    shade('M108 44h18v48h-18z'),
    inked('M62 92V68a13 13 0 0 1 26 0v24z', '#ffce6b'),
    stroke('M60 92V68a15 15 0 0 1 30 0v24M27 46v45M123 46v45', '#f6e6c8', 2.6),
    inked(oval(75, 84, 8, 7) + circle(71, 75, 4.4), '#fffaf0', 1.3),
    fill('M67 74l-4 2 4 1.5zM69 71q2-5 5 0z', '#e04b38'),
    inked(circle(42, 66, 7), '#ffce6b'),
    inked('M10 50 36 8h78l26 42z', '#e3b257', 2.4),
    stroke(
      Array.from(
        { length: 26 },
        (_, index) => `M${34 + index * 3.2} ${14 + 24 * strewn(index, 1)}l${(index - 13) / 4} 8`,
      ).join(''),
      '#b67f38',
      1.4,
    ),
    shade('M100 8h14l26 42h-24z'),
    stroke('M17 45 38 12h30', '#fff0bd', 2),
  ];
  return [
    inked(box(16, 90, 118, 10, 3), '#8f8794'),
    stroke('M40 91v8M66 91v8M92 91v8M114 91v8', INK, 1.3, 0.6),
    frame,
    ...boards,
    built >= 100 ? finish.join('') : (built >= 25 ? rafters : '') + stack,
  ].join('');
}

/** In a box of 76 by 70. */
export const CAMPFIRE = [
  fill(oval(38, 54, 26, 11), '#3a2126'),
  ...[200, 240, 300, 340].map(stone),
  rod('M22 58l30-10M54 58 24 48', DARK_WOOD, 6),
  inked('M38 55q-17-1-15-18 3 4 5 3-2-14 11-26-1 11 7 16 1-3 4-5 10 28-12 30z', '#f2702a', 1.6),
  fill('M38 54q-10-1-8-12 2 2 4 1 0-7 5-12 1 7 6 10 4 12-7 13z', '#ffc145'),
  fill('M38 54q-6-3 0-12 6 9 0 12z', '#fff6cf'),
  ...[20, 160, 55, 125, 90].map(stone),
].join('');

function stone(angleDeg: number): string {
  const angle = (angleDeg * Math.PI) / 180;
  return inked(oval(38 + 29 * Math.cos(angle), 53 + 11 * Math.sin(angle), 7, 5), '#ab9088', 1.6);
}

/** A keg of powder in a box of 48 by 60. */
export const BARREL = [
  shadow(23, 54, 19),
  inked('M8 14q-6 20 0 38 15 7 30 0 6-18 0-38z', '#b8402f'),
  shade('M30 16h8q6 18 0 36l-8 3q4-20 0-39z'),
  stroke('M6 23q17 7 34 0M6 44q17 7 34 0', '#3d3448', 3),
  inked(oval(23, 14, 15, 5.5), '#d3684a'),
  inked('M23 30l6 6.5-6 6.5-6-6.5z', '#ffd75e', 1.2),
  stroke('M23 14q0-9 8-10', '#f1e3c4', 2),
  stroke('M9 27q-1 7 0 13', SUN, 1.6, 0.8),
].join('');
