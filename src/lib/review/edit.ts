import { Failure } from './failure.ts';
import { draftTitle, freeId } from './names.ts';
import type { VariantFile } from './files.ts';
import { isLocked, type System } from './pack.ts';
import type { SaveResult } from './requests.ts';

export type SavePlan =
  { outcome: 'saved' | 'forked'; id: string; file: VariantFile } | Extract<SaveResult, { outcome: 'stale' }>;

/** Where an edit goes. `taken` are the ids in use, those of unreadable files included. */
export function planSave(
  system: System,
  id: string,
  file: VariantFile,
  base: string,
  taken: string[],
): SavePlan {
  const current = system.variants.find((variant) => variant.id === id) ?? null;
  if (current?.revision !== base) return { outcome: 'stale', current };
  if (!isLocked(current)) return { outcome: 'saved', id, file };
  const titles = system.variants.map(({ title }) => title);
  const title = titles.includes(file.title) ? draftTitle(file.title, titles) : file.title;
  // The note made the case for the numbers that were proposed, not for these.
  const note = file.note === current.note ? '' : file.note;
  return {
    outcome: 'forked',
    id: freeId(title, taken),
    file: { title, note, forkedFrom: id, content: file.content },
  };
}

/** Only what a variant's file holds, from anything that has those keys. */
export function variantFile({ title, note, forkedFrom, content }: VariantFile): VariantFile {
  return { title, note, forkedFrom, content };
}

/** False if the variant is already gone. Throws if it is locked, or has changed since `base`. */
export function isDeletable(system: System, id: string, base: string): boolean {
  const variant = system.variants.find((one) => one.id === id);
  if (!variant) return false;
  if (isLocked(variant))
    throw new Failure('refused', `"${variant.title}" is on record; only a draft can be deleted.`);
  if (variant.revision !== base)
    throw new Failure('stale', `"${variant.title}" has just changed. Look at it first.`);
  return true;
}
