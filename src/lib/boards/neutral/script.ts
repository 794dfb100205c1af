import type { Scenario } from '../../headless.ts';
import type { BoardScript } from '../board.ts';
import { groundSvg, tokenSvg } from './art.ts';
import { backdropOf } from './start.ts';

const TOKEN_PX = 80;

/** Moves a role's place to a point. A list gains a member there. */
function pick(scenario: Scenario, eventIndex: number, role: string, x: number, y: number): Scenario {
  const event = scenario.events[eventIndex];
  if (!event || !('inputs' in event)) return scenario;
  const { places = {} } = scenario;
  const given = event.inputs?.[role];
  let name = typeof given === 'string' ? given : role;
  if (Array.isArray(given)) {
    let count = given.length;
    while (Object.hasOwn(places, `${role}-${count}`) || given.includes(`${role}-${count}`)) count++;
    name = `${role}-${count}`;
  }
  const { width = TOKEN_PX, height = TOKEN_PX, ...rest } = places[name] ?? {};
  const place = { ...rest, x: Math.round(x - width / 2), y: Math.round(y - height / 2), width, height };
  const inputs = { ...event.inputs, [role]: Array.isArray(given) ? [...given, name] : name };
  return {
    ...scenario,
    places: { ...places, [name]: place },
    events: scenario.events.with(eventIndex, { ...event, inputs }),
  };
}

const script: BoardScript = {
  expand: (scenario) => {
    // A faulty start is reported here, where it is caught, and not while the board draws.
    backdropOf(scenario);
    return scenario;
  },
  pick,
  standIn: (_scenario, run) => ({
    ground: groundSvg(run.state.stage().width, run.state.stage().height),
    pieces: Object.entries(run.places).map(([role, { colour, ...place }]) => ({
      ...place,
      role,
      svg: tokenSvg(colour),
    })),
  }),
};

export default script;
