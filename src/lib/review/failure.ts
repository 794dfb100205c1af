import { describeProblem, type Problem } from '../preset/problem.ts';

/**
 * - `invalid`: a wrong call. `missing`: no such pack, system or variant. `unreadable`: a file has a fault.
 * - `refused`: a rule forbids it. `stale`: someone else changed it first.
 * - `disk`: it could not be written. `offline`: the studio does not answer.
 */
export type FailureKind = 'invalid' | 'missing' | 'unreadable' | 'refused' | 'stale' | 'disk' | 'offline';

/** An error whose message is meant for the user, as it stands. */
export class Failure extends Error {
  readonly kind: FailureKind;

  constructor(kind: FailureKind, message: string) {
    super(message);
    this.kind = kind;
  }
}

export function unreadable(problems: Problem[]): Failure {
  return new Failure('unreadable', problems.map(describeProblem).join('\n'));
}
