import type { Color, PieceSymbol } from 'chess.js';
import { box, circle, fill, gradient, moved, outlined, stroke, type Stops } from '../../svg.ts';
import { BRASS, DARK_BRASS, PALE_BRASS, svg, TILE_BOX } from './svg.ts';

/** Paths about x = 0, standing on y = 65. */
interface Figure {
  /** Half the width of its foot. */
  foot: number;
  /** Carved parts, the furthest first. */
  stone: string[];
  /** Brass behind the stone, and brass on it. */
  crest?: string;
  brass: string;
  /** Engraved lines, and the glints of a light at the upper left. */
  cuts?: string;
  glints: string;
}

const stem = (top: number, neck: number, hem: number): string =>
  `M${-neck} ${top}C${-neck} 47 ${2 - hem} 52 ${-hem} 57H${hem}C${hem - 2} 52 ${neck} 47 ${neck} ${top}z`;
const collar = (y: number, half: number): string => box(-half, y, 2 * half, 3.6, 1.8);

export const FIGURES: Record<PieceSymbol, Figure> = {
  p: {
    foot: 15,
    stone: [stem(39, 4.5, 11), circle(0, 28.5, 8.8)],
    brass: collar(36.5, 9),
    glints: 'M-5.6 27.5a6 6 0 0 1 4-4.6M-3 43c-.4 4-2.2 7.5-4.2 10.5',
  },
  r: {
    foot: 19,
    stone: ['M-10 27h20l3 30h-26z', 'M-15 12h7v5h4.5v-5h7v5H8v-5h7v11l-4 4.5h-22L-15 23z'],
    brass: collar(26, 12.5),
    cuts: 'M0 35v8M-11.5 49h23M-4.5 49v6M5.5 49v6M-10.5 39H-5M5 39h5.5',
    glints: 'M-12.5 14.5V22M-7.8 32l-1.4 14',
  },
  n: {
    foot: 19,
    crest: 'M1 11l7-1.5.5 3.5 6 .5-1 3.8 5.5 2.2-2.2 3.5 4.7 3.5-3 3 3.8 4.5-3.3 2.5 3 5-3.5 2 2 5.5L14 56z',
    stone: [
      'M-13.5 57C-14 47-4.5 44-2.5 34.5-6 36-8.5 36.5-10.5 38.5L-13 41.5C-15.5 43-19.5 41.5-21.5 38.5-22.5 36.5-21.5 34.5-20.5 33L-13.5 21.5C-12.5 18-10 15.5-7 14L-7.5 6-2 11.5 1.5 5.5 3.5 13C14.5 17 18.5 35 14 57z',
    ],
    brass: 'M-11.5 24l5.5-3 -.8 3.6z',
    cuts: 'M-2.5 34.5C1 32.5 3 29.5 3 26M-18.2 35.2l.5-.7M-16.5 41.5l3-4.2',
    glints: 'M-17.8 31.5l6.2-10M-10.5 53c1-4 4-7 6.5-10.5',
  },
  b: {
    foot: 18,
    stone: [
      stem(38, 5, 13),
      'M0 10.5C7 16 12 22 12 28.5 12 33 9 36 6 37H-6C-9 36-12 33-12 28.5-12 22-7 16 0 10.5z',
    ],
    brass: collar(36, 10.5) + circle(0, 8.5, 3),
    cuts: 'M6.5 17.5-.5 27.5',
    glints: 'M-9 28c0-4 2.5-8 6-11.5M-3.2 43c-.6 4-3 7.5-5.5 11',
  },
  q: {
    foot: 20,
    stone: [stem(34, 5.5, 15), 'M-9.5 33-18 14.5l8.5 7.5L-9 10l6 10.5L0 7l3 13.5L9 10l.5 12 8.5-7.5L9.5 33z'],
    brass:
      collar(31.5, 11.5) +
      [
        circle(-18, 13.5, 2.3),
        circle(-9, 9, 2.3),
        circle(0, 6, 2.6),
        circle(9, 9, 2.3),
        circle(18, 13.5, 2.3),
      ].join('') +
      'M0 23.5l2.4 3L0 29.5l-2.4-3z',
    cuts: 'M0 42v12M4 46l2.5 8',
    glints: 'M-12.5 22.5l4 7.5M-3.6 39c-.5 6-4 11-7.2 15.5',
  },
  k: {
    foot: 20,
    crest: 'M-2 2.5h4v4h4.5v4H2V19h-4v-8.5h-4.5v-4H-2z',
    stone: [
      stem(35, 6.5, 15),
      'M-10 34C-12 29-18.5 26-17.5 20.5-16.5 14.5-7 14.5 0 19.5 7 14.5 16.5 14.5 17.5 20.5 18.5 26 12 29 10 34z',
    ],
    brass: collar(32.5, 12.5) + 'M0 15.5c3.5 3 3.5 8 0 15-3.5-7-3.5-12 0-15z',
    cuts: 'M0 43v11M4.5 47l2.5 7',
    glints: 'M-14.8 22c-.2-3 3-4.2 6.5-3.2M-4.5 40c-.5 6-3.5 10-6.5 14.5',
  },
};

/** Ivory and obsidian, each shaded across its width like a turned piece. */
const MATERIALS: Record<Color, { shades: Stops; line: string; cut: string; glint: string }> = {
  w: {
    shades: [
      [0, '#e9dcc0'],
      [0.28, '#fffaea'],
      [0.62, '#dccba6'],
      [0.88, '#a8936d'],
      [1, '#bba884'],
    ],
    line: '#2c2318',
    cut: '#6d5a3a',
    glint: '#ffffff',
  },
  b: {
    shades: [
      [0, '#2c2b3a'],
      [0.26, '#4c4c66'],
      [0.55, '#211f2c'],
      [0.84, '#121119'],
      [1, '#4a3d30'],
    ],
    line: '#060509',
    cut: BRASS,
    glint: '#a9b0d6',
  },
};

const ACROSS = 'x1="0" y1="0" x2="1" y2="0.12"';

export function figureBody(kind: PieceSymbol, side: Color): string {
  const { foot, stone, crest, brass, cuts = '', glints } = FIGURES[kind];
  const { shades, line, cut, glint } = MATERIALS[side];
  const plinth = `M${-foot} 65v-2.5q0-3.5 4-4.5H${foot - 4}q4 1 4 4.5V65q${-foot} 2.4 ${-2 * foot} 0z`;
  const carved = [...stone, plinth].map((path) => outlined(path, 'url(#stone)', line, 1.3));
  const cast = (path: string): string => outlined(path, 'url(#brass)', line, 0.9);
  return (
    gradient('linear', 'stone', ACROSS, shades) +
    gradient('linear', 'brass', ACROSS, [
      [0, BRASS],
      [0.3, PALE_BRASS],
      [0.65, BRASS],
      [1, DARK_BRASS],
    ]) +
    moved(
      TILE_BOX / 2,
      0,
      (crest ? cast(crest) : '') +
        carved.join('') +
        stroke(cuts, cut, 1.2, 0.8) +
        stroke(`${glints}M${3 - foot} 62.5q.3-2 3-2.3`, glint, 1.3, 0.75) +
        cast(brass + collar(55, foot - 3.5)),
    )
  );
}

export const SHADOW_BODY =
  gradient('radial', 'shadow', '', [
    [0.45, '#000000', 0.6],
    [1, '#000000', 0],
  ]) + fill('M14 64a28 8.5 0 1 1 56 0a28 8.5 0 1 1-56 0z', 'url(#shadow)');

export function figureSvg(kind: PieceSymbol, side: Color): string {
  return svg(TILE_BOX, figureBody(kind, side));
}
