import type { Scenario } from '../../headless.ts';
import type { BoardScript, StandIn } from '../board.ts';
import { figureBody, SHADOW_BODY } from './art/figures.ts';
import { GROUND_SVG } from './art/ground.ts';
import { plateSvg } from './art/plate.ts';
import { svg, TILE_BOX } from './art/svg.ts';
import { expand } from './expand.ts';
import type { Piece } from './pieces.ts';
import { sceneAfter, type Scene } from './scene.ts';
import { placeOf, squareAt } from './squares.ts';

function standInOf({ pieces, lifted, turn }: Scene): StandIn {
  const figure = ({ square, kind, side }: Piece): StandIn['pieces'][number] => ({
    ...placeOf(square),
    role: square,
    svg: svg(TILE_BOX, SHADOW_BODY + figureBody(kind, side)),
  });
  const standing = pieces.filter(({ square }) => square !== lifted);
  return {
    ground: GROUND_SVG,
    pieces: [
      ...standing.map(figure),
      ...standing
        .filter(({ hp }) => hp > 0)
        .map((piece) => ({ ...placeOf(piece.square), svg: plateSvg(piece, piece.side === turn) })),
      ...pieces.filter(({ square }) => square === lifted).map(figure),
    ],
  };
}

/** A single role moves to the square; a list gains the square, or loses it. */
function pick(scenario: Scenario, eventIndex: number, role: string, x: number, y: number): Scenario {
  const square = squareAt(x, y);
  const event = scenario.events[eventIndex];
  const shown = expand(scenario).events[eventIndex];
  if (!square || !event || !shown || !('inputs' in event && 'inputs' in shown)) return scenario;
  const before = shown.inputs?.[role];
  let after: typeof before = square;
  if (Array.isArray(before))
    after = before.includes(square) ? before.filter((member) => member !== square) : [...before, square];
  return {
    ...scenario,
    events: scenario.events.with(eventIndex, { ...event, inputs: { ...event.inputs, [role]: after } }),
  };
}

const script: BoardScript = {
  expand,
  pick,
  standIn: (scenario, run, timeMs) =>
    standInOf(
      sceneAfter(
        scenario.start,
        run.boardEvents.filter(({ atMs }) => atMs <= timeMs),
      ),
    ),
};

export default script;
