/** A key of an object, a member of a list by its id, a key of a curve by its time, or a plain list's index. */
export type Step = string | number | { id: string } | { at: number };

export interface Difference {
  /** `reordered`: a list has the same members in another order; before and after are their ids. */
  kind: 'changed' | 'added' | 'removed' | 'reordered';
  path: Step[];
  before: unknown;
  after: unknown;
}

type Members = Map<unknown, [step: Step, value: unknown]>;

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function keyedBy(list: unknown[], key: 'id' | 'at'): Members | undefined {
  if (!list.every((member) => isRecord(member) && key in member)) return undefined;
  const members: Members = new Map(
    (list as Record<string, unknown>[]).map((member) => [
      member[key],
      [{ [key]: member[key] } as Step, member],
    ]),
  );
  return members.size === list.length ? members : undefined;
}

function entriesOf(record: Record<string, unknown>): Members {
  const present = Object.entries(record).filter(([, value]) => value !== undefined);
  return new Map(present.map((entry) => [entry[0], entry]));
}

/** The members of two values of one shape, matched up. A list of plain values is one value. */
function membersOf(before: unknown, after: unknown): [Members, Members] | undefined {
  if (isRecord(before) && isRecord(after)) return [entriesOf(before), entriesOf(after)];
  if (!Array.isArray(before) || !Array.isArray(after)) return undefined;
  for (const key of ['id', 'at'] as const) {
    const [a, b] = [keyedBy(before, key), keyedBy(after, key)];
    if (a && b) return [a, b];
  }
  if (before.length !== after.length) return undefined;
  const byIndex = (list: unknown[]): Members =>
    new Map(list.map((member, index) => [index, [index, member]]));
  return [byIndex(before), byIndex(after)];
}

function collect(before: unknown, after: unknown, path: Step[], found: Difference[]): void {
  if (before === after) return;
  const members = membersOf(before, after);
  if (!members) {
    found.push({ kind: 'changed', path, before, after });
    return;
  }
  const [old, now] = members;
  for (const [key, [step, value]] of old) {
    const match = now.get(key);
    if (!match) found.push({ kind: 'removed', path: [...path, step], before: value, after: undefined });
    else if (match[1] !== value) collect(value, match[1], [...path, step], found);
  }
  for (const [key, [step, value]] of now) {
    if (!old.has(key)) found.push({ kind: 'added', path: [...path, step], before: undefined, after: value });
  }
  if (!Array.isArray(before)) return;
  const oldOrder = [...old.keys()].filter((key) => now.has(key));
  const newOrder = [...now.keys()].filter((key) => old.has(key));
  if (oldOrder.some((key, index) => key !== newOrder[index])) {
    found.push({ kind: 'reordered', path, before: oldOrder, after: newOrder });
  }
}

/** Every difference in meaning between two JSON values. Lists match by id, and curves by `at`. */
export function differences(before: unknown, after: unknown): Difference[] {
  const found: Difference[] = [];
  collect(before, after, [], found);
  return found;
}

/** The key or index that a step names in a value; -1 for a member that the list lacks. */
export function keyAt(parent: unknown, step: Step): string | number {
  if (typeof step !== 'object') return step;
  const [key, wanted] = Object.entries(step)[0]!;
  return Array.isArray(parent)
    ? parent.findIndex((member) => isRecord(member) && member[key] === wanted)
    : -1;
}

export function valueAt(root: unknown, path: Step[]): unknown {
  return path.reduce<unknown>(
    (parent, step) => (parent as Record<string | number, unknown> | undefined)?.[keyAt(parent, step)],
    root,
  );
}
