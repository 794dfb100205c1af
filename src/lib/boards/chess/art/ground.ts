import { SQUARES, type Square } from 'chess.js';
import { scatter } from '../../scatter.ts';
import { ARENA, BOARD_PX, cellOf, FRAME_PX, placeOf, TILE_PX } from '../squares.ts';
import { lettering } from './lettering.ts';
import { box, circle, fill, gradient, moved, outlined, stroke } from '../../svg.ts';
import { BRASS, DARK_BRASS, PALE_BRASS, svg } from './svg.ts';

/** Their relative luminances differ by less than 0.1, so a shaking board does not count as a flash. */
export const LIGHT_STONE = '#6a6258';
export const DARK_STONE = '#42454f';

const CENTRE = BOARD_PX / 2;
const FIELD = box(FRAME_PX, FRAME_PX, 8 * TILE_PX, 8 * TILE_PX);

function slab(square: Square, index: number): string {
  const { x, y } = placeOf(square);
  const [column, row] = cellOf(square);
  const next = scatter(index);
  const edge = TILE_PX - 1.5;
  const face = box(0.6, 0.6, TILE_PX - 1.2, TILE_PX - 1.2, 1.5);
  const vein = (): string => {
    const along = [1, 16, 30, 45, 60, edge];
    const [start, slope] = [12 + next(50), next(1.2) - 0.6];
    const across = along.map((at) =>
      Math.min(edge, Math.max(1, start + slope * (at - 38) + next(9))).toFixed(1),
    );
    return `M${along.map((at, step) => (index % 3 ? `${at} ${across[step]}` : `${across[step]} ${at}`)).join(' ')}`;
  };
  const specks = (): string =>
    Array.from({ length: 12 }, () => `M${3 + next(68)} ${3 + next(70)}h${next(1.6)}`).join('');
  return moved(
    x,
    y,
    fill(face, (column + row) % 2 ? DARK_STONE : LIGHT_STONE) +
      fill(face, 'url(#sheen)', 0.5 + next(0.5)) +
      (ARENA.includes(square) ? fill(face, '#c98a2e', 0.2) : '') +
      stroke(vein(), '#ffffff', 0.7, 0.07) +
      stroke(vein(), '#ffffff', 7, 0.018) +
      stroke(vein(), '#000000', 0.8, 0.09) +
      stroke(specks(), '#000000', 1, 0.12) +
      stroke(specks(), '#ffffff', 0.9, 0.08) +
      stroke(`M1.5 ${edge}V1.5H${edge}`, '#ffffff', 1, 0.13) +
      stroke(`M1.5 ${edge}H${edge}V1.5`, '#000000', 1, 0.2),
  );
}

function arena(): string {
  const rim = box(-TILE_PX, -TILE_PX, 2 * TILE_PX, 2 * TILE_PX);
  const stud = outlined('M0-5 5 0 0 5-5 0z', BRASS, '#2a2010', 1);
  return moved(
    CENTRE,
    CENTRE,
    stroke(circle(0, 0, 60) + circle(0, 0, 55), PALE_BRASS, 0.8, 0.3) +
      stroke('M0-55 12-12 55 0 12 12 0 55-12 12-55 0-12-12z', PALE_BRASS, 0.8, 0.3) +
      stroke(rim, '#2a2010', 3.6, 0.7) +
      stroke(rim, BRASS, 1.6) +
      [-TILE_PX, TILE_PX].flatMap((x) => [moved(x, -TILE_PX, stud), moved(x, TILE_PX, stud)]).join(''),
  );
}

function frame(): string {
  const middle = FRAME_PX / 2;
  const sides = [middle, BOARD_PX - middle];
  const labels = [...'abcdefgh'].flatMap((file, index) => {
    const at = FRAME_PX + (index + 0.5) * TILE_PX;
    return sides.map(
      (side) => lettering(file, at, side, BRASS, 1) + lettering(`${8 - index}`, side, at, BRASS, 1),
    );
  });
  const rivets = sides.flatMap((x) =>
    sides.map((y) => outlined(circle(x, y, 3), 'url(#brass)', '#000000', 0.8)),
  );
  return (
    stroke(box(0.75, 0.75, BOARD_PX - 1.5, BOARD_PX - 1.5, 7), 'url(#brass)', 1.5) +
    stroke(FIELD, 'url(#brass)', 2) +
    labels.join('') +
    rivets.join('')
  );
}

const DIAGONAL = 'x1="0" y1="0" x2="1" y2="1"';

export const GROUND_SVG = svg(
  BOARD_PX,
  gradient('linear', 'sheen', DIAGONAL, [
    [0, '#ffffff', 0.07],
    [0.5, '#808080', 0],
    [1, '#000000', 0.12],
  ]) +
    gradient('linear', 'brass', DIAGONAL, [
      [0, PALE_BRASS],
      [0.3, DARK_BRASS],
      [0.5, BRASS],
      [0.75, DARK_BRASS],
      [1, BRASS],
    ]) +
    gradient('radial', 'lamp', 'cx="0.5" cy="0.46" r="0.75"', [
      [0, '#ffd9a0', 0.06],
      [0.5, '#40342a', 0.04],
      [1, '#07060c', 0.42],
    ]) +
    fill(box(0, 0, BOARD_PX, BOARD_PX, 8), '#1b191d') +
    SQUARES.map(slab).join('') +
    fill(FIELD, 'url(#lamp)') +
    arena() +
    frame(),
);
