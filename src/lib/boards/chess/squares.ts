import { SQUARES, type Square } from 'chess.js';
import type { Rectangle } from '../../index.ts';

export const BOARD_PX = 640;
export const FRAME_PX = 16;
export const TILE_PX = 76;

export const ARENA: Square[] = ['d4', 'e4', 'd5', 'e5'];

export function isSquare(name: unknown): name is Square {
  return SQUARES.includes(name as Square);
}

/** Counted from a8, the top left corner. */
export function cellOf(square: Square): [column: number, row: number] {
  const index = SQUARES.indexOf(square);
  return [index % 8, index >> 3];
}

export function squareIn(column: number, row: number): Square | undefined {
  return column >= 0 && column < 8 ? SQUARES[8 * row + column] : undefined;
}

export function placeOf(square: Square): Rectangle {
  const [column, row] = cellOf(square);
  return { x: FRAME_PX + column * TILE_PX, y: FRAME_PX + row * TILE_PX, width: TILE_PX, height: TILE_PX };
}

export function squareAt(x: number, y: number): Square | undefined {
  return squareIn(Math.floor((x - FRAME_PX) / TILE_PX), Math.floor((y - FRAME_PX) / TILE_PX));
}

/** In tiles, as the crow flies. */
export function distance(from: Square, to: Square): number {
  const [[fromColumn, fromRow], [toColumn, toRow]] = [cellOf(from), cellOf(to)];
  return Math.hypot(toColumn - fromColumn, toRow - fromRow);
}

export function areNeighbours(one: Square, other: Square): boolean {
  return one !== other && distance(one, other) < 2;
}
