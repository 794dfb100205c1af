import { Chess } from 'chess.js';
import { describe, expect, test } from 'vitest';
import { kingOf, pieceOn, setUp } from '../pieces.ts';
import { chooseMove } from './opponent.ts';
import { duel, offeredMoves, positionOf, sideToMove, takeTurn, type Position } from './rules.ts';

const offered = (position: Position) => offeredMoves(position).map(({ lan }) => lan);
const turn = (position: Position, lan: string) =>
  takeTurn(
    position,
    offeredMoves(position).find((move) => move.lan === lan)!,
  );
const last = (position: Position, lans: string) =>
  lans
    .split(' ')
    .reduce((before, lan) => turn(before.after, lan), { after: position } as ReturnType<typeof turn>);
const altered = (fen: string, square: string, stats: object) => ({
  fen,
  pieces: setUp(fen).map((piece) => (piece.square === square ? { ...piece, ...stats } : piece)),
});

describe('a capture', () => {
  const FEN = '4k3/p7/8/3r4/4P3/8/8/4K3 w - - 7 20';

  test('kills when the damage reaches the HP', () => {
    const { blow, after } = turn(altered(FEN, 'd5', { hp: 8 }), 'e4d5');
    expect(blow?.kills).toBe(true);
    expect(pieceOn(after.pieces, 'd5')).toMatchObject({ kind: 'p', side: 'w' });
  });

  test('bounces one point short of it, lowers the HP and uses the turn', () => {
    const { blow, after } = turn(altered(FEN, 'd5', { hp: 9 }), 'e4d5');
    expect(blow?.kills).toBe(false);
    expect(after.fen).toBe('4k3/p7/8/3r4/4P3/8/8/4K3 b - - 0 20');
    expect(pieceOn(after.pieces, 'd5')).toMatchObject({ kind: 'r', hp: 1 });
  });

  test('en passant strikes the pawn beside it', () => {
    const { blow, after } = last(positionOf(), 'e2e4 a7a6 e4e5 d7d5 e5d6');
    expect(blow?.victim.square).toBe('d5');
    expect(pieceOn(after.pieces, 'd5')).toBeUndefined();
  });

  test('falls in every tier between unhurt pieces', () => {
    const { pieces } = positionOf();
    const tiers = pieces.flatMap(({ attack }) =>
      pieces
        .filter(({ kind }) => kind !== 'k')
        .map(({ hp }) => [1, 1.5, 3, 6].filter((from) => attack / hp >= from).length),
    );
    expect(new Set(tiers)).toEqual(new Set([0, 1, 2, 3, 4]));
  });
});

describe('a side in check', () => {
  const FEN = '6k1/8/8/8/8/2B5/5PPP/4r1K1 w - - 0 1';

  test('is offered the capture of the checking piece only if it kills', () => {
    expect(offered(altered(FEN, 'e1', { hp: 18 }))).toEqual(['c3e1']);
    expect(offered(altered(FEN, 'e1', { hp: 19 }))).toEqual([]);
  });

  test('is mated when its only answer would bounce', () => {
    expect(turn(positionOf('4r1k1/8/8/8/8/2B5/5PPP/6K1 b - - 0 1'), 'e8e1').result).toEqual({
      winner: 'b',
      reason: 'mate',
    });
  });
});

describe('an AEGIS', () => {
  const FEN = '7k/p7/8/3n4/8/8/8/K2R4 w - - 0 1';

  test('brings its piece back on its home square, whole, and is then spent', () => {
    const { after } = turn(altered(FEN, 'd5', { home: 'b8', hp: 3 }), 'd1d5');
    expect(pieceOn(after.pieces, 'b8')).toMatchObject({ kind: 'n', hp: 12, aegis: false });
    expect(turn(altered(FEN, 'd5', { aegis: false }), 'd1d5').respawn).toBeUndefined();
  });

  test('takes the nearest free square when home is held', () => {
    expect(['g8', 'h7']).toContain(turn(altered(FEN, 'd5', { home: 'h8' }), 'd1d5').respawn?.piece.square);
  });

  test('is sealed when the piece would give check', () => {
    const { respawn, after } = turn(altered(FEN, 'd5', { home: 'b3' }), 'd1d5');
    expect(respawn?.sealed).toBe(true);
    expect(after.pieces.map(({ kind }) => kind)).not.toContain('n');
  });
});

test('castling moves the rook too', () => {
  const position = positionOf('4k3/8/8/8/8/8/8/R3K2R w KQ - 0 1');
  expect(turn(position, 'e1g1').rook).toEqual({ from: 'h1', to: 'f1' });
  expect(pieceOn(turn(position, 'e1c1').after.pieces, 'd1')?.kind).toBe('r');
});

test("a promoted pawn takes its new kind's stats, and one that bounces stays a pawn", () => {
  const position = positionOf('1r5k/P7/8/8/8/8/8/K7 w - - 0 1');
  expect(pieceOn(turn(position, 'a7a8q').after.pieces, 'a8')).toMatchObject({ kind: 'q', attack: 42 });
  expect(turn(position, 'a7b8q').promotion).toBeUndefined();
});

test('a game can be drawn', () => {
  expect(turn(positionOf('7k/8/8/6Q1/8/8/8/K7 w - - 0 1'), 'g5g6').result).toEqual({ reason: 'stalemate' });
  expect(turn(positionOf('7k/8/8/8/8/8/p7/K7 w - - 0 1'), 'a1a2').result).toEqual({ reason: 'material' });
  expect(turn(positionOf('7k/8/8/8/8/8/8/KR6 w - - 99 80'), 'b1b2').result).toEqual({
    reason: 'fifty-moves',
  });
});

test('in a duel the kings strike in turn until one falls', () => {
  expect(duel(positionOf()).map(({ attacker, victim, kills }) => [attacker.side, victim.hp, kills])).toEqual([
    ['w', 48, false],
    ['b', 48, false],
    ['w', 28, false],
    ['b', 28, false],
    ['w', 8, true],
  ]);
});

test("auto-play keeps the pieces and chess's own position in step, and never leaves a king to be taken", () => {
  let state = 2;
  const random = () => (state = (state * 48271) % 2147483647) / 2147483647;
  const placing = (pieces: Position['pieces']) =>
    pieces.map(({ square, side, kind }) => square + side + kind).sort();
  const seen = new Set<string>();
  let position = positionOf();
  for (let ply = 0; ply < 60; ply++) {
    const mover = sideToMove(position);
    const { after, blow, respawn, result } = takeTurn(position, chooseMove(position, random));
    expect(placing(after.pieces)).toEqual(placing(setUp(after.fen)));
    expect(new Chess(after.fen).isAttacked(kingOf(after.pieces, mover).square, sideToMove(after))).toBe(
      false,
    );
    seen.add(respawn ? 'respawn' : !blow ? 'move' : blow.kills ? 'kill' : 'bounce');
    position = after;
    if (result) break;
  }
  expect([...seen].sort()).toEqual(['bounce', 'kill', 'move', 'respawn']);
});
