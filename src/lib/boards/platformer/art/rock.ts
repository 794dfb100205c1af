import { scatter } from '../../scatter.ts';
import { box, fill, gradient, moved, outlined, oval, picture, stroke } from '../../svg.ts';
import { cellsOf, LANTERNS, LEVEL, tileAt, TILE_PX as T } from '../game/level.ts';
import type { Tuning } from '../tuning.ts';

export const VOID = '#04050a';

type Cell = [column: number, row: number];
type Next = (span: number) => number;

const ROCK = cellsOf('#');
const isOpen = (column: number, row: number): boolean => tileAt(column, row) !== '#';

/** How brightly a cell is lit: fully at the rock's face, and less with each tile behind it. */
function lightOn([column, row]: Cell): number {
  const around = [-2, -1, 0, 1, 2];
  const depths = around.flatMap((x) =>
    around.map((y) => (isOpen(column + x, row + y) ? Math.hypot(x, y) : Infinity)),
  );
  return Math.max(0.06, 1 / Math.min(...depths) ** 2);
}

/** Two courses of uneven blocks. */
function blocks(cell: Cell, next: Next, colour: string): string {
  const light = lightOn(cell);
  return [0, T / 2]
    .flatMap((y, course) => {
      const joint = next(1) < 0.3 ? T : 10 + 10 * course + next(6);
      const spans =
        joint < T
          ? [
              [0, joint],
              [joint, T - joint],
            ]
          : [[0, T]];
      return spans.map(
        ([x, width]) =>
          fill(box(x! + 0.7, y + 0.7, width! - 1.4, T / 2 - 1.4, 3.5), colour, light * (0.55 + next(0.45))) +
          (light > 0.4 ? stroke(`M${x! + 4} ${y + 2.2}h${width! - 8}`, '#ffffff', 1, 0.09 * light) : ''),
      );
    })
    .join('');
}

/** A pale lip, so that what can be stood on reads at a glance, and grass. */
function ledge(next: Next, colour: string): string {
  const lip = `M-1 0H${T + 1}v4q-5 ${2 + next(7)}-11 1q-7 ${1 + next(7)}-14 0q-6 ${2 + next(6)}-13-1z`;
  const grass = Array.from({ length: Math.round(next(6)) }, () => {
    const [x, lean, height] = [2 + next(31), next(9) - 4.5, 4 + next(10)];
    return `M${x} 1q0 ${-height / 2} ${lean} ${-height}q${1 - lean / 2} ${height / 2} ${2.4 - lean} ${height}z`;
  }).join('');
  const cap =
    next(1) < 0.12 ? `M17 0v-8h2.4v8z${oval(18, -9, 6, 3)}M26 0v-4h2v4z${oval(27, -5, 3.6, 2)}` : '';
  return (
    fill(lip + grass, colour) +
    fill(lip + grass, '#8fe0d0', 0.2) +
    fill(cap, '#5fb4bd', 0.7) +
    stroke(`M0 0.6H${T}`, '#cfe8ff', 1.2, 0.3)
  );
}

function hanging(next: Next, colour: string): string {
  const [x, width, length] = [next(20), 8 + next(8), 6 + next(20)];
  const spur = `M${x} ${T - 2}l${width * 0.35} ${length * 0.6} ${width * 0.15} ${length * 0.4} ${width / 2} ${-length}z`;
  const root = `M${4 + next(28)} ${T}q${next(10) - 5} 14 0 ${18 + next(14)}t0 ${next(34)}`;
  return (
    (next(1) < 0.6 ? fill(spur, VOID) + fill(spur, colour, 0.55) : '') +
    (next(1) < 0.3 ? stroke(root, colour, 1.5, 0.8) : '')
  );
}

function spikes([column, row]: Cell, colour: string): string {
  const next = scatter(column);
  const teeth = [-1, 20, 9].map((x) => {
    const [tipX, tipY] = [x + 6 + next(5), 2 + next(13)];
    return (
      outlined(`M${x} ${T}L${tipX} ${tipY} ${x + 17} ${T}z`, colour, VOID, 1) +
      fill(`M${x + 9} ${T}L${tipX} ${tipY} ${x + 17} ${T}z`, VOID, 0.45)
    );
  });
  return moved(column * T, row * T, fill(box(0, -T, T, 2 * T), 'url(#menace)') + teeth.join(''));
}

const POST = 'M-30 0v-96q0-20 16-20t14 16M-36 0h12M-30-84q-10-6-6-14';

function draw(sceneryColour: string, sceneryHazardColour: string): string {
  const eachCell = (art: (cell: Cell, next: Next) => string): string =>
    ROCK.map((cell, index) => {
      const body = art(cell, scatter(index));
      return body && moved(cell[0] * T, cell[1] * T, body);
    }).join('');
  return picture(
    LEVEL.width,
    LEVEL.height,
    gradient('linear', 'menace', 'x2="0" y2="1"', [
      [0, sceneryHazardColour, 0],
      [1, sceneryHazardColour, 0.35],
    ]) +
      LANTERNS.map(({ x, y }) => moved(x, y, stroke(POST, VOID, 6) + stroke(POST, sceneryColour, 3))).join(
        '',
      ) +
      cellsOf('^')
        .map((cell) => spikes(cell, sceneryHazardColour))
        .join('') +
      fill(ROCK.map(([column, row]) => box(column * T, row * T, T, T)).join(''), VOID) +
      eachCell((cell, next) => blocks(cell, next, sceneryColour)) +
      eachCell(
        ([column, row], next) =>
          (isOpen(column, row + 1) ? hanging(next, sceneryColour) : '') +
          (tileAt(column, row - 1) !== '^' && isOpen(column, row - 1) ? ledge(next, sceneryColour) : ''),
      ),
  );
}

let drawn = { colours: '', svg: '' };

/** All of the level that never moves. It is large and is asked for in every frame, so the last one is kept. */
export function rockSvg({ sceneryColour, sceneryHazardColour }: Tuning): string {
  const colours = sceneryColour + sceneryHazardColour;
  if (drawn.colours !== colours) drawn = { colours, svg: draw(sceneryColour, sceneryHazardColour) };
  return drawn.svg;
}
