// "review" is a page of every pack, and Windows reserves the rest as names of devices.
const RESERVED = /^(review|con|prn|aux|nul|com\d|lpt\d)$/;

function firstFree(candidate: (count: number) => string, isTaken: (name: string) => boolean): string {
  let count = 1;
  while (isTaken(candidate(count))) count++;
  return candidate(count);
}

/** "Très fort!" gives "tres-fort". */
export function slugOf(title: string): string {
  const plain = title.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
  return plain
    .replace(/[^a-z0-9]+/g, '-')
    .slice(0, 56)
    .replace(/^-|-$/g, '');
}

/** An id for a title that is safe as a file name on every system, and not among those taken. */
export function freeId(title: string, taken: string[]): string {
  const slug = slugOf(title) || 'untitled';
  const used = new Set(taken.map((id) => id.toLowerCase()));
  return firstFree(
    (count) => (count === 1 ? slug : `${slug}-${count}`),
    (id) => used.has(id) || RESERVED.test(id),
  );
}

/** "As printed (draft)", then "As printed (draft 2)". */
export function draftTitle(title: string, taken: string[]): string {
  const stem = title.replace(/ \(draft( \d+)?\)$/, '');
  return firstFree(
    (count) => `${stem} (draft${count === 1 ? '' : ` ${count}`})`,
    (candidate) => taken.includes(candidate),
  );
}
