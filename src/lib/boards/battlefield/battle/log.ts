import * as v from 'valibot';
import { isSlipFor } from '../../read.ts';

/** Well above a real log: 100,000 events are about 8 MB. */
export const MOST_LOG_BYTES = 64_000_000;
const MOST_LINES = 1_000_000;

const plain = (word: string): string => word.trim().toLowerCase();
/** Full-width letters, and accents however they are encoded, make the same name. */
const nameOf = (value: string | number): string => String(value).normalize('NFKC').trim();

const lower = v.pipe(v.string(), v.transform(plain));
const id = v.pipe(v.union([v.string(), v.number()]), v.transform(nameOf), v.nonEmpty());
/** An empty cell of a converted table is no value. */
const optionalId = v.pipe(
  v.nullish(v.union([v.string(), v.number()]), ''),
  v.transform((value) => nameOf(value) || undefined),
);
const at = v.pipe(
  v.union([v.number(), v.pipe(v.string(), v.trim(), v.digits(), v.transform(Number))]),
  v.minValue(0),
  v.maxValue(Number.MAX_SAFE_INTEGER),
);
const ok = v.union([
  v.boolean(),
  v.pipe(
    lower,
    v.picklist(['true', 'false']),
    v.transform((word) => word === 'true'),
  ),
]);

/** In the order in which events of one instant take effect. Other keys, such as a tool's input, are dropped. */
const SCHEMAS = [
  v.object({
    type: v.literal('mission_start'),
    at,
    mission: id,
    hero: id,
    camp: optionalId,
    plan: optionalId,
  }),
  v.object({ type: v.literal('tool_use'), at, mission: id, tool: id }),
  v.object({ type: v.literal('tool_result'), at, mission: id, ok }),
  v.object({
    type: v.literal('mission_end'),
    at,
    mission: id,
    status: v.pipe(lower, v.picklist(['done', 'failed', 'cancelled'])),
  }),
  v.object({ type: v.literal('task_verification'), at, mission: optionalId, plan: optionalId, ok }),
];
const TYPES: string[] = SCHEMAS.map(({ entries }) => entries.type.literal);
const WANTED: Record<string, string> = {
  at: 'a number of ms, 0 or more',
  ok: 'true or false',
  status: '"done", "failed" or "cancelled"',
};

export type LogEvent = v.InferOutput<(typeof SCHEMAS)[number]>;

/** No message quotes a value: a log's ids, paths and inputs are never shown. */
function readEvent(written: unknown): LogEvent | undefined {
  if (typeof written !== 'object' || !written || Array.isArray(written))
    throw new Error('it must be one event, written as { … }. A log has no [ ] around its events.');
  const event: Record<string, unknown> = Object.keys(written).every((key) => key === plain(key))
    ? { ...written }
    : Object.fromEntries(Object.entries(written).map(([key, value]) => [plain(key), value]));
  const slipOf = (wanted: string): string | undefined =>
    Object.keys(event).find((key) => isSlipFor(key, wanted));
  const refuse = (key: string): never => {
    const wanted = WANTED[key] ?? 'a name';
    if (key in event) throw new Error(`"${key}" must be ${wanted}.`);
    const slip = slipOf(key);
    throw new Error(
      `"${key}" is missing. ${slip ? `Is "${slip}" meant to be "${key}"?` : `Add it, as ${wanted}.`}`,
    );
  };

  if (typeof event.type !== 'string') return refuse('type');
  const schema = SCHEMAS[TYPES.indexOf((event.type = plain(nameOf(event.type))))];
  if (!schema) return undefined;
  for (const key in schema.entries) if (!(key in event) && slipOf(key)) refuse(key);
  const { success, output, issues } = v.safeParse(schema, event);
  if (!success) return refuse(String(issues[0].path![0].key));
  if (output.type === 'task_verification' && !output.mission && !output.plan)
    throw new Error('a verification must name a "mission" or a "plan".');
  return output;
}

/** Ties are settled by content, so the order of the lines never matters. */
function byTime(a: LogEvent, b: LogEvent): number {
  const order = a.at - b.at || TYPES.indexOf(a.type) - TYPES.indexOf(b.type);
  return order || (JSON.stringify(a) < JSON.stringify(b) ? -1 : 1);
}

function readAll<T>(entries: T[], noun: string, parse: (entry: T) => unknown): LogEvent[] {
  const events = entries.flatMap((entry, index) => {
    try {
      const written = parse(entry);
      return written === undefined ? [] : (readEvent(written) ?? []);
    } catch (error) {
      const cause =
        error instanceof SyntaxError
          ? 'it is not valid JSON. A log is UTF-8, with one whole event on each line: no [ ] around them, no commas between them and no comments.'
          : (error as Error).message;
      throw new Error(`${noun} ${index + 1}: ${cause}`, { cause: error });
    }
  });
  return events.sort(byTime);
}

/** The known events of a scenario's log, in order of time. */
export function readEvents(entries: unknown[]): LogEvent[] {
  return readAll(entries, "The battlefield's log > event", (entry) => entry);
}

/** The known events of a JSON Lines text, in order of time. Throws on the first broken line, with its number. */
export function readLog(text: string): LogEvent[] {
  const lines = text.split(/\r\n?|\n/, MOST_LINES + 1);
  if (lines.length > MOST_LINES) throw new Error('It has more than 1,000,000 lines. Split it.');
  // Trimming also takes off a byte order mark.
  return readAll(lines, 'Line', (line) => (line.trim() ? JSON.parse(line.trim()) : undefined));
}
