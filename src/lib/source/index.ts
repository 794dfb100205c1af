import { base } from '$app/paths';
import type { PackSource } from './pack-source.ts';
import { studioSource } from './studio-source.ts';

export type { GitState, PackSource } from './pack-source.ts';

/** The source of the page that is open. */
export const source: PackSource = studioSource(`${base}/_api`);
