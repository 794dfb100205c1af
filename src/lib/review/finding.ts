import type { Step } from '../preset/diff.ts';

/** Something that `check` reports, or that stands in the way of a decision. */
export interface Finding {
  /** An error blocks an approval and fails the check. A warning has to be acknowledged with a reason. */
  severity: 'error' | 'warning';
  /** Names the finding from one run to the next: an acknowledgement refers to it. */
  id: string;
  system?: string;
  /** What is wrong. */
  message: string;
  /** What to do about it. */
  fix?: string;
  /** The file at fault, from the packs' folder. Without one it is the preset. */
  file?: string;
  /** The place in that file. */
  path?: Step[];
  /** For a value that differs from the approved one. */
  found?: unknown;
  approved?: unknown;
}
