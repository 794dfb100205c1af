import { SQUARES, type Square } from 'chess.js';
import type { Scenario } from '../../headless.ts';
import { ELEMENTS, type Piece } from './pieces.ts';
import { readChange, readStart } from './scene.ts';
import { areNeighbours, isSquare, placeOf } from './squares.ts';

type Event = Scenario['events'][number];
type PlayEvent = Extract<Event, { type: 'play' }>;

const PLACES = Object.fromEntries(SQUARES.map((square) => [square, placeOf(square)]));

interface Blow {
  target: Square;
  source: Square | undefined;
  damage: number;
  hp: number;
  element: Piece['element'];
}

function blowOf(event: Event): Blow | undefined {
  if (event.type !== 'play' || event.effect !== 'hit') return undefined;
  const { target, source, damage, hp, element } = event.inputs ?? {};
  if (!isSquare(target) || typeof damage !== 'number' || typeof hp !== 'number') return undefined;
  return {
    target,
    source: isSquare(source) ? source : undefined,
    damage,
    hp,
    element: ELEMENTS.find((name) => name === element) ?? 'neutral',
  };
}

/** What a game does on playing a hit: it lowers the HP and, at none, has the victim die. */
function aftermath(hit: PlayEvent, { target, source, damage, hp }: Blow): Event[] {
  const timing = { atMs: hit.atMs, ...(hit.after && { after: hit.after }) };
  const stats = { hp: Math.max(0, hp - damage), scouted: true };
  const wound: Event = { type: 'board', ...timing, action: 'alter', data: { square: target, stats } };
  if (damage < hp) return [wound];
  const id = `death-${target}`;
  return [
    wound,
    { type: 'play', ...timing, id, effect: 'death', inputs: { target, ...(source && { source }) } },
    { type: 'board', atMs: 0, after: { play: id }, action: 'remove', data: { square: target } },
  ];
}

/** The pieces as the hits describe them. Where two hits name one piece, the first counts. */
function casting(pieces: Piece[], blows: Blow[]): Piece[] {
  return pieces.map((piece) => {
    const taken = blows.find(({ target }) => target === piece.square);
    const dealt = blows.find(({ source }) => source === piece.square);
    return {
      ...piece,
      ...(taken && { hp: taken.hp, maxHp: Math.max(taken.hp, piece.maxHp) }),
      ...(dealt && { attack: dealt.damage, element: dealt.element }),
    };
  });
}

/**
 * Gives every square its place. With `"aftermath": true` in its start, a scenario need only list its hits: the
 * plates, the neighbours, the wounds and the deaths follow from them, also when a designer changes their inputs.
 */
export function expand(scenario: Scenario): Scenario {
  const scene = readStart(scenario.start);
  for (const event of scenario.events) if (event.type === 'board') readChange(event);
  const placed = { ...scenario, places: { ...PLACES, ...scenario.places } };
  if (!scenario.start?.aftermath) return placed;

  const blows = scenario.events.map(blowOf);
  const added: Event[] = [];
  const events = scenario.events.map((event, index) => {
    const blow = blows[index];
    if (!blow || event.type !== 'play') return event;
    added.push(...aftermath(event, blow));
    const neighbors = scene.pieces
      .map(({ square }) => square)
      .filter((square) => areNeighbours(square, blow.target));
    return { ...event, inputs: { neighbors, ...event.inputs } };
  });
  const pieces = casting(
    scene.pieces,
    blows.filter((blow) => blow !== undefined),
  );
  return { ...placed, start: { ...scene, pieces }, events: [...events, ...added] };
}
