const FIRST = [
  '$schema',
  'format',
  'pack',
  'draft',
  'id',
  'type',
  'title',
  'variant',
  'digest',
  'at',
  'value',
];
const LAST = [
  'effects',
  'tracks',
  'keys',
  'layers',
  'cases',
  'tiers',
  'events',
  'systems',
  'content',
  'snapshot',
];
const LINE_WIDTH = 100;

function rank(key: string): number {
  return FIRST.includes(key) ? FIRST.indexOf(key) - FIRST.length : LAST.indexOf(key) + 1;
}

function write(value: unknown, indent: string): string {
  if (typeof value !== 'object' || value === null) return JSON.stringify(value ?? null);
  const inner = `${indent}  `;
  const isList = Array.isArray(value);
  const members = isList
    ? value.map((member) => write(member, inner))
    : Object.entries(value)
        .filter(([, member]) => member !== undefined)
        .sort(([a], [b]) => rank(a) - rank(b) || (a < b ? -1 : 1))
        .map(([key, member]) => `${JSON.stringify(key)}: ${write(member, inner)}`);
  const [open, close] = isList ? '[]' : '{}';
  const isFlat = Object.values(value).every((member) => typeof member !== 'object' || member === null);
  const line = members.join(', ');
  if (isFlat && line.length <= LINE_WIDTH) return isList || !line ? open + line + close : `{ ${line} }`;
  return `${open}\n${inner}${members.join(`,\n${inner}`)}\n${indent}${close}`;
}

/** The one way in which JSON is written: the same meaning always gives the same bytes. */
export function canonicalJson(value: unknown): string {
  return `${write(value, '')}\n`;
}
