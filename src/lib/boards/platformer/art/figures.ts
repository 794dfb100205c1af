import { box, circle, fill, gradient, moved, outlined, oval, picture, stroke } from '../../svg.ts';
import { VOID } from './rock.ts';

const FLAME =
  'M0 0C-11 0-16-7-16-15C-16-22-12-25-13-32C-9-30-8-28-7-26C-8-35-3-39-4-48C5-42 8-35 8-30C10-31 11-33 11-36C15-30 16-22 16-15C16-6 11 0 0 0z';
const CORE = 'M0-2C-8-2-11-7-11-13C-11-21-3-23-1-33C5-27 12-21 12-13C12-6 8-2 0-2z';

/** It faces right, with its foot in the middle of the picture. */
export function flameSvg(colour: string, facing: number): string {
  const eyes = oval(0.5, -14, 2, 3.4) + oval(8, -14, 2, 3.4);
  const body =
    gradient('linear', 'heat', 'x2="0" y2="1"', [
      [0, '#ff5a1e', 0.55],
      [0.55, '#ff5a1e', 0],
    ]) +
    stroke(FLAME, colour, 6, 0.16) +
    fill(FLAME, colour) +
    fill(FLAME, 'url(#heat)') +
    fill(CORE, '#ffffff', 0.72) +
    fill(eyes, '#3a1a08') +
    fill(circle(1, -15.4, 0.8) + circle(8.5, -15.4, 0.8), '#ffffff');
  return picture(64, 128, `<g transform="translate(32 64) scale(${facing} 1)">${body}</g>`);
}

const BELL = 'M-40 32C-32 22-33 6-31-8C-28-30-14-38 0-38S28-30 31-8C33 6 32 22 40 32Q0 44-40 32z';
const HORN = 'M20-30C34-32 44-42 44-60C56-40 48-20 30-12z';
const CRACKS = ['M-12-36l5 12-7 8 4 7', 'M34 24l-11-4 1-9-9-3M-26 34l4-11-6-7'];
const COLD = '#6fc7e6';

/** The Warden: a horned candle-snuffer with one cold eye. Each wound leaves a glowing crack. */
export function wardenSvg(wounds: number): string {
  const horn = outlined(HORN, '#5d6787', VOID, 2);
  const cracks = CRACKS.slice(0, wounds).join('');
  const body =
    gradient('linear', 'iron', '', [
      [0, '#66739a'],
      [0.4, '#3b4463'],
      [1, '#191d30'],
    ]) +
    gradient('radial', 'chill', '', [
      [0, COLD, 0.45],
      [1, COLD, 0],
    ]) +
    fill(oval(0, 42, 40, 22), 'url(#chill)') +
    stroke(circle(0, -45, 8), VOID, 7) +
    stroke(circle(0, -45, 8), '#5d6787', 3.5) +
    `${horn}<g transform="scale(-1 1)">${horn}</g>` +
    fill('M-32 36l5 15 7-12 7 19 7-16 6 12 6-12 7 16 7-19 7 12 5-15z', '#232942') +
    outlined(BELL, 'url(#iron)', VOID, 2.5) +
    stroke('M-34 22Q0 33 34 22M-26-22Q0-15 26-22', VOID, 2, 0.6) +
    fill([-28, -14, 0, 14, 28].map((x) => circle(x, 33 - Math.abs(x) / 7, 1.7)).join(''), '#8793b8') +
    fill('M-25-9L0-2 25-9Q22 14 0 15T-25-9z', VOID) +
    fill(circle(0, 5, 24), 'url(#chill)') +
    fill('M-14 0L0 2 14 0Q10 11 0 11T-14 0z', COLD) +
    fill(oval(-2, 6, 2, 4.5), VOID) +
    stroke(cracks, '#c9822e', 2);
  return picture(132, 132, moved(66, 66, body));
}

export function lanternSvg(isLit: boolean): string {
  const glass = 'M-9-10h18l-2 22h-14z';
  const body =
    fill(glass, isLit ? '#a8571c' : '#1b2236') +
    (isLit ? fill('M0 10C-6 10-5 2 0-6C5 2 6 10 0 10z', '#f0a244') : '') +
    stroke(glass, VOID, 2) +
    outlined(`M-12-10L0-19 12-10z${box(-9, 12, 18, 4, 1)}`, '#4b5574', VOID, 1.5);
  return picture(40, 40, moved(20, 20, body));
}
