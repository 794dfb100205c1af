import type { Point, Rectangle } from '../../../index.ts';

export const TILE_PX = 36;
export const VIEW = { width: 960, height: 540 };

/** # is rock, ^ spikes, L a lantern to come back to (the lowest is the spawn), and W the Warden's post. */
export const MAP = [
  '##################################',
  '######..#########.......##########',
  '###.......####.............#######',
  '##..........#...............######',
  '##............................####',
  '##.............................###',
  '##..............................##',
  '##..............................##',
  '##......................W.......##',
  '##..........L...................##',
  '##......##########################',
  '##.......#########################',
  '##.........#####....######...#####',
  '######.......##......###.......###',
  '####............................##',
  '###.............................##',
  '##......###.....................##',
  '##.......#......................##',
  '##.......................L......##',
  '#############^^^^^^^#######.....##',
  '##########################......##',
  '#####...########..#####.........##',
  '###.......####......#........#####',
  '##............................####',
  '##.............................###',
  '##......................###.....##',
  '##.......................#......##',
  '##...L...........###............##',
  '##########^^^#####################',
  '##################################',
  '##################################',
];

export const LEVEL = { width: MAP[0]!.length * TILE_PX, height: MAP.length * TILE_PX };

/** Beyond the map all is rock. */
export function tileAt(column: number, row: number): string {
  return MAP[row]?.[column] ?? '#';
}

export function cellsOf(tile: string): [column: number, row: number][] {
  return MAP.flatMap((line, row) =>
    [...line].flatMap((own, column) => (own === tile ? [[column, row] as [number, number]] : [])),
  );
}

/** The middle of a cell's floor. */
export function footOf([column, row]: [number, number]): Point {
  return { x: (column + 0.5) * TILE_PX, y: (row + 1) * TILE_PX };
}

/** From the bottom of the shaft up. */
export const LANTERNS = cellsOf('L').map(footOf).reverse();
export const WARDEN_POST = footOf(cellsOf('W')[0]!);

export function touches({ x, y, width, height }: Rectangle, tile: string): boolean {
  for (let row = Math.floor(y / TILE_PX); row * TILE_PX < y + height; row++) {
    for (let column = Math.floor(x / TILE_PX); column * TILE_PX < x + width; column++)
      if (tileAt(column, row) === tile) return true;
  }
  return false;
}
