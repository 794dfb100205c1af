import { Chess, type Move } from 'chess.js';
import { pieceOn } from '../pieces.ts';
import { distance } from '../squares.ts';
import { blowOf, offeredMoves, type Position } from './rules.ts';

const WORTH = { p: 1, n: 3, b: 3, r: 5, q: 9, k: 0 };

/** Looks one move ahead, and would rather fight than be safe: it is there to show the effects. */
function appeal(position: Position, move: Move): number {
  const blow = blowOf(position, move);
  if (blow && !blow.kills) return 3;
  if (move.san.endsWith('#')) return 100;
  const after = new Chess(move.after);
  const king = position.pieces.find(({ kind, side }) => kind === 'k' && side !== move.color)!;
  const isSafe = !after.isAttacked(move.to, king.side) || after.isAttacked(move.to, move.color);
  const isFresh = !pieceOn(position.pieces, move.from)!.scouted;
  return (
    (blow ? 2 + WORTH[blow.victim.kind] : 0) +
    (move.promotion ? WORTH[move.promotion] : 0) +
    (after.inCheck() ? 0.6 : 0) +
    (isFresh || move.piece === 'p' ? 0.5 : 0) +
    (move.piece === 'k' ? 0 : 0.2 * (distance(move.from, king.square) - distance(move.to, king.square))) -
    (isSafe ? 0 : 0.7 * WORTH[move.piece])
  );
}

/** The game must not be over. `random` gives numbers from 0 to 1. */
export function chooseMove(position: Position, random: () => number): Move {
  const scored = offeredMoves(position).map((move) => ({
    move,
    score: appeal(position, move) + 1.5 * random(),
  }));
  return scored.reduce((best, other) => (other.score > best.score ? other : best)).move;
}
