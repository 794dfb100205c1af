import * as v from 'valibot';
import type { BoardEvent, Scenario } from '../../headless.ts';
import { read } from '../read.ts';
import { CampSchema, UNTOUCHED, type Camp } from './battle/camp.ts';
import { CAMPS } from './map.ts';

/** Each event of a scenario's log becomes several plays, which are all worked out on every edit. */
const MOST_EVENTS = 2000;

const StartSchema = v.strictObject({
  /** The events of a log, as in its lines. */
  log: v.optional(
    v.pipe(
      v.array(v.unknown()),
      v.maxLength(
        MOST_EVENTS,
        `a scenario holds up to ${MOST_EVENTS} events; load a longer log in the Play view`,
      ),
    ),
    [],
  ),
  /** Where in the log the scenario begins. */
  fromMs: v.optional(v.pipe(v.number(), v.minValue(0)), 0),
  /** The camps as a recording found them, in place of a log. */
  camps: v.optional(v.array(CampSchema), []),
});
const ChangeSchema = v.strictObject({ site: v.picklist([...CAMPS.keys()]), camp: CampSchema });

export function readStart(scenario: Scenario): v.InferOutput<typeof StartSchema> {
  return read(StartSchema, scenario.start ?? {}, "The battlefield's start");
}

export function readChange(data: unknown): v.InferOutput<typeof ChangeSchema> {
  return read(ChangeSchema, data, 'The battlefield\'s event "camp"');
}

/** Each camp as the last of these events left it. */
export function campsAfter(start: Camp[], events: BoardEvent[]): Camp[] {
  return CAMPS.map((_, site) => {
    const last = events.findLast(({ data }) => data.site === site);
    return last ? readChange(last.data).camp : (start[site] ?? UNTOUCHED);
  });
}
