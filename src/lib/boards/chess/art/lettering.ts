import { moved, stroke } from '../../svg.ts';

/** Pen strokes in a box of 4 by 7, so that the board needs no font and looks the same in a rendered clip. */
const STROKES: Record<string, string> = {
  0: 'M0 2a2 2 0 0 1 4 0v3a2 2 0 0 1-4 0z',
  1: 'M.8 1.3 2.5 0v7',
  2: 'M.1 1.6C.4-.6 4-.5 3.9 1.9 3.8 3.6 1.5 4.7 0 7h4',
  3: 'M.3 0h3.4L1.7 2.7C4.9 2.5 4.6 7 1.9 7 1 7 .4 6.6 0 6',
  4: 'M3.2 7V0L-.1 5h4.4',
  5: 'M3.7 0h-3L.4 3.1C4.8 1.5 5 7 1.9 7 1 7 .4 6.6 0 6',
  6: 'M2.9 0C1.3 1.3 0 3 0 5a2 2 0 1 0 .1-.6',
  7: 'M0 0h4L1.4 7',
  8: 'M2 3.2a1.6 1.6 0 0 1 0-3.2 1.6 1.6 0 0 1 0 3.2 1.95 1.9 0 0 0 0 3.8 1.95 1.9 0 0 0 0-3.8',
  9: 'M1.1 7C2.7 5.7 4 4 4 2a2 2 0 1 0-.1.6',
  '?': 'M.2 1.5C.4-.5 3.8-.5 3.8 1.6 3.8 3.1 2 3 2 4.6M2 6.9V7',
  a: 'M-.4 7 2 0l2.4 7M.5 4.9h3',
  b: 'M0 0v7h2.2a1.9 1.9 0 0 0 0-3.8H0h1.9a1.6 1.6 0 0 0 0-3.2z',
  c: 'M4.3 1C2.5-1-.5.2-.5 3.5S2.5 8 4.3 6',
  d: 'M0 0v7h1.2a3.4 3.5 0 0 0 0-7z',
  e: 'M4 0H0v7h4M0 3.4h3.2',
  f: 'M4 0H0v7M0 3.4h3.2',
  g: 'M4.2 1C2.5-1-.6.2-.6 3.5S3 8 4.4 6V3.9h-2',
  h: 'M0 0v7M4.2 0v7M0 3.4h4.2',
};

const ADVANCE = 6;

/** Centred on a point. */
export function lettering(text: string, x: number, y: number, colour: string, weight = 1.3): string {
  const left = x + 1 - (text.length * ADVANCE) / 2;
  return [...text]
    .map((letter, index) =>
      moved(left + index * ADVANCE, y - 3.5, stroke(STROKES[letter] ?? '', colour, weight)),
    )
    .join('');
}
