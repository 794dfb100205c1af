import { Chess, SQUARES, type Color, type PieceSymbol, type Square } from 'chess.js';
import * as v from 'valibot';
import { cellOf } from './squares.ts';

export const KIND_NAMES = { p: 'pawn', n: 'knight', b: 'bishop', r: 'rook', q: 'queen', k: 'king' } as const;
export const SIDE_NAMES = { w: 'White', b: 'Black' } as const;
export const ELEMENTS = ['neutral', 'fire', 'water', 'grass', 'light', 'dark'] as const;

export const SquareSchema = v.picklist(SQUARES, 'a square is named like "e5"');
export const SideSchema = v.picklist(['w', 'b']);
export const PointsSchema = v.pipe(v.number(), v.finite());

export const PieceSchema = v.object({
  /** Where it began, which also tells it from every other piece. */
  home: SquareSchema,
  square: SquareSchema,
  side: SideSchema,
  kind: v.picklist(['p', 'n', 'b', 'r', 'q', 'k']),
  attack: PointsSchema,
  hp: PointsSchema,
  maxHp: PointsSchema,
  element: v.picklist(ELEMENTS),
  /** Whether it will come back once. */
  aegis: v.boolean(),
  /** An officer's exact HP is hidden until it has moved or fought. */
  scouted: v.boolean(),
});

export type Piece = v.InferOutput<typeof PieceSchema>;
export type ElementName = Piece['element'];

/** Against a pawn: a pawn is T1, a knight T2, a bishop or rook T3 and a queen T4. A pawn bounces off any officer. */
const STATS: Record<PieceSymbol, [attack: number, hp: number]> = {
  p: [8, 6],
  n: [14, 12],
  b: [18, 10],
  r: [24, 20],
  q: [42, 16],
  k: [20, 48],
};

const PAWN_ELEMENTS = ['neutral', 'grass', 'water', 'fire', 'light', 'dark', 'grass', 'neutral'] as const;
const OFFICER_ELEMENTS: Record<Exclude<PieceSymbol, 'p'>, Record<Color, ElementName>> = {
  n: { w: 'grass', b: 'fire' },
  b: { w: 'light', b: 'water' },
  r: { w: 'water', b: 'neutral' },
  q: { w: 'fire', b: 'dark' },
  k: { w: 'light', b: 'dark' },
};

export function statsOf(kind: PieceSymbol): Pick<Piece, 'kind' | 'attack' | 'hp' | 'maxHp'> {
  const [attack, hp] = STATS[kind];
  return { kind, attack, hp, maxHp: hp };
}

/** The pieces of a position, unhurt. Queens and knights carry an AEGIS. */
export function setUp(fen: string): Piece[] {
  return new Chess(fen)
    .board()
    .flat()
    .filter((cell) => cell !== null)
    .map(({ square, color: side, type: kind }) => {
      const [column, row] = cellOf(square);
      return {
        home: square,
        square,
        side,
        ...statsOf(kind),
        element: kind === 'p' ? PAWN_ELEMENTS[column]! : OFFICER_ELEMENTS[kind][side],
        aegis: kind === 'q' || kind === 'n',
        scouted: kind === 'p' || kind === 'k' || row !== (side === 'w' ? 7 : 0),
      };
    });
}

export function pieceOn(pieces: Piece[], square: Square | undefined): Piece | undefined {
  return pieces.find((piece) => piece.square === square);
}

export function kingOf(pieces: Piece[], side: Color): Piece {
  return pieces.find((piece) => piece.kind === 'k' && piece.side === side)!;
}

/** All that the piece's plate shows, for a screen reader. */
export function describePiece({ side, kind, element, attack, hp, maxHp, aegis, scouted }: Piece): string {
  const health = scouted ? `${hp} of ${maxHp} HP` : 'unscouted';
  return `${SIDE_NAMES[side]} ${KIND_NAMES[kind]}, ${element}, attack ${attack}, ${health}${aegis ? ', AEGIS' : ''}`;
}
