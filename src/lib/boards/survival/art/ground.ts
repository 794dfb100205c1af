import { box, circle, fill, gradient, moved, oval, picture, strewn, stroke } from '../../svg.ts';
import { HEIGHT_PX, WIDTH_PX } from '../layout.ts';
import { FARMHOUSE } from './farmhouse.ts';
import { DARK_WOOD, INK, inked, lamplight, PALE_WOOD, rod, shade, shadow, SUN, WOOD } from './ink.ts';
import { foliage } from './props.ts';

const WHOLE = box(0, 0, WIDTH_PX, HEIGHT_PX);
const ROAD = 'M230 280q0 78 130 82t260 22 250 34 200 30 230-10M724 280q4 70-40 106M620 390q-26 60 20 130';

const times = (count: number, draw: (index: number) => string): string =>
  Array.from({ length: count }, (_, index) => draw(index)).join('');
const spot = (index: number, stream: number): [x: number, y: number] => [
  Math.round(strewn(index, stream) * WIDTH_PX),
  Math.round(strewn(index, stream + 1) * HEIGHT_PX),
];

const MEADOW = [
  gradient('linear', 'meadow', 'x2="1" y2="0.2"', [
    [0, '#a39c45'],
    [0.4, '#738a42'],
    [0.7, '#4b6c4c'],
    [1, '#35495a'],
  ]),
  fill(WHOLE, 'url(#meadow)'),
  times(46, (index) => {
    const radius = 30 + 60 * strewn(index, 3);
    return fill(oval(...spot(index, 1), radius, radius * 0.45), index % 2 ? '#d5cf6a' : '#27503f', 0.08);
  }),
  ...['#d8d778', '#2c4c3a'].map((colour, stream) =>
    stroke(
      times(190, (index) => `M${spot(index, 5 + 2 * stream).join(' ')}l-3-6m6 6v-9m3 9 3-6`),
      colour,
      1.6,
      0.32,
    ),
  ),
  times(64, (index) => {
    const [x, y] = spot(index, 11);
    const petals = circle(x * 0.66, y, 2.4) + circle(x * 0.66 + 7, y + 4, 1.8);
    return fill(petals, ['#fff0c9', '#f7a3a0', '#ffd75e'][index % 3]!, 0.85);
  }),
].join('');

const PATHS = [
  gradient('linear', 'road', 'gradientUnits="userSpaceOnUse" x2="1280"', [
    [0, '#dcab68'],
    [0.55, '#bd9060'],
    [1, '#66596a'],
  ]),
  stroke(ROAD, '#4c4a34', 62, 0.25),
  stroke(ROAD, 'url(#road)', 54),
  fill(oval(650, 556, 84, 48) + oval(726, 272, 100, 30), 'url(#road)'),
  times(44, (index) => {
    const x = 300 + index * 22;
    const y = 352 + (x - 300) * 0.1 + 30 * (strewn(index, 14) - 0.4);
    return fill(oval(x, y, 2 + 3 * strewn(index, 15), 2), index % 2 ? '#f3d7a4' : '#5e4540', 0.35);
  }),
].join('');

function fence(posts: [x: number, y: number][]): string {
  const rail = (liftPx: number): string =>
    rod(`M${posts.map(([x, y]) => `${x} ${y - liftPx}`).join('L')}`, WOOD, 3.4);
  return (
    shade(posts.map(([x, y]) => `M${x - 4} ${y}l32 9 7-4-31-9z`).join(''), 0.28) +
    rail(10) +
    rail(23) +
    posts
      .map(
        ([x, y]) =>
          inked(`M${x - 5} ${y}v-29l5-6 5 6v29z`, PALE_WOOD, 1.8) + shade(`M${x + 1} ${y}v-33l4 4v29z`),
      )
      .join('')
  );
}

const row = (count: number, x: number, y: number, stepX: number, stepY: number): [number, number][] =>
  Array.from({ length: count }, (_, index) => [x + index * stepX, y + index * stepY]);

function lantern(x: number, y: number): string {
  const post =
    rod('M0 0v-66h-16v6', DARK_WOOD, 4) +
    inked('M-22-58h12l2 16h-16z', '#ffe39a', 1.8) +
    inked('M-24-58l8-6 8 6z', '#3d3448', 1.5);
  return lamplight(`lantern-${y}`, x - 16, y - 40, 110, 0.5) + moved(x, y, shadow(4, 0, 12) + post);
}

function grave(x: number, y: number, leanDeg: number): string {
  const stone =
    inked('M-14 0v-24a14 14 0 0 1 28 0V0z', '#838aa5') +
    shade('M6-36q8 4 8 12V0H6z') +
    stroke('M-2-28v16M-8-22H4', '#4f5372', 2.4);
  return moved(x, y, `${shadow(2, 0, 20)}<g transform="rotate(${leanDeg})">${stone}</g>`);
}

function pine(x: number, y: number, size: number): string {
  const warmth = Math.max(0, 1 - x / 1000);
  const tiers = [0, 1, 2].map((tier) => {
    const [half, base] = [40 - tier * 9, -12 - tier * 26];
    return (
      inked(
        `M${-half} ${base}Q${-half / 3} ${base - 20} 0 ${base - 48}Q${half / 3} ${base - 20} ${half} ${base}Q0 ${base + 14} ${-half} ${base}z`,
        '#2a4a49',
      ) +
      fill(
        `M${3 - half} ${base - 1}Q${-half / 3} ${base - 20} 0 ${base - 45}L${-half / 4} ${base + 4}z`,
        '#c2b055',
        0.1 + 0.42 * warmth,
      )
    );
  });
  return moved(x, y, shadow(14, 0, 44) + inked(box(-5, -14, 10, 16), DARK_WOOD) + tiers.join(''), size);
}

const FOREST = [
  times(27, (index) => pine(index * 50 - 10, 34 + 14 * strewn(index, 20), 0.95)),
  times(22, (index) =>
    index > 1 && index < 10
      ? ''
      : pine(index * 60 + 14, 84 + 26 * strewn(index, 21), 0.9 + 0.25 * strewn(index, 22)),
  ),
  times(9, (index) =>
    index === 4 || index === 5 ? '' : pine(1266 + 22 * strewn(index, 23), 170 + index * 72, 1.05),
  ),
].join('');

const POND = [
  fill(oval(800, 668, 112, 50), '#5d5a45'),
  gradient('linear', 'pond', 'x2="1" y2="0.6"', [
    [0, '#f3a66b'],
    [0.45, '#a9698b'],
    [1, '#3f4a86'],
  ]),
  inked(oval(800, 668, 102, 42), 'url(#pond)'),
  stroke('M732 656h40M750 668h50M820 650h26M812 684h34', SUN, 2, 0.55),
  inked(oval(858, 668, 13, 6) + oval(768, 690, 10, 5), '#5e9143', 1.4),
  fill(circle(860, 665, 3.4), '#ffd9e2'),
  stroke('M702 668q-2-20-8-30M708 674V636M714 678q2-18 8-26', '#3e6b41', 2.4),
  stroke('M694 638l-2-7M708 638v-9', DARK_WOOD, 4.4),
].join('');

const hay = (x: number, y: number): string =>
  moved(
    x,
    y,
    shadow(24, 30, 30) +
      inked(box(0, 0, 48, 32, 6), '#e3b257') +
      fill(box(2, 2, 44, 10, 4), '#f6d582') +
      stroke('M14 1v30M34 1v30', '#a66a34', 2),
  );

const bush = (x: number, y: number): string =>
  shadow(x + 6, y + 16, 38) +
  foliage(
    [
      [x, y - 8, 20],
      [x - 22, y + 3, 15],
      [x + 22, y + 3, 16],
    ],
    x < 700 ? ['#3e6b41', '#5e9143', '#a3be55'] : ['#2a4a49', '#3a6152', '#5c8060'],
  );

const DUSK = [
  gradient('linear', 'dusk', 'x2="1" y2="0.25"', [
    [0, '#ff8f3c', 0.26],
    [0.45, '#d9566b', 0.1],
    [1, '#2b1a6b', 0.36],
  ]),
  fill(WHOLE, 'url(#dusk)'),
  fill('M0 60 760 470 520 470 0 190zM0 300l560 300H420L0 380z', SUN, 0.045),
  gradient('radial', 'rim', 'cx="0.44" r="0.75"', [
    [0.55, INK, 0],
    [1, '#1d1038', 0.62],
  ]),
  fill(WHOLE, 'url(#rim)'),
].join('');

export const GROUND_SVG = picture(
  WIDTH_PX,
  HEIGHT_PX,
  [
    MEADOW,
    PATHS,
    fill(box(114, 412, 356, 184, 20), '#5c5630', 0.55),
    POND,
    shade(oval(760, 278, 84, 14), 0.3),
    FOREST,
    FARMHOUSE,
    fence(row(8, 796, 142, 13, 22)),
    fence(row(6, 856, 500, 14, 22)),
    fence(row(9, 112, 640, 45, 0)),
    rod('M872 456l34 8M812 474l24-12', WOOD, 4),
    hay(30, 292),
    hay(52, 316),
    rod('M706 604l46-22', WOOD, 13) +
      stroke('M716 596l22-10M724 599l24-12', DARK_WOOD, 1.4) +
      inked(oval(705, 604, 7, 8), '#f3cf94', 1.8),
    [
      grave(960, 196, -6),
      grave(1030, 168, 5),
      grave(1196, 196, 9),
      grave(1046, 664, -8),
      grave(1180, 668, 4),
    ].join(''),
    [bush(386, 262), bush(34, 560), bush(540, 684), bush(956, 690), bush(628, 140)].join(''),
    DUSK,
    lamplight('campfire', 650, 560, 190, 0.5),
    lantern(916, 322),
    lantern(520, 470),
  ].join(''),
);
