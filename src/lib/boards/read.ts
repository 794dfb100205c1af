import * as v from 'valibot';

/** Reads a scenario's start or board event. A fault is named by `what` and the key that holds it. */
export function read<T>(schema: v.GenericSchema<unknown, T>, data: unknown, what: string): T {
  const { success, output, issues } = v.safeParse(schema, data);
  if (success) return output;
  throw new Error(`${what} > ${v.getDotPath(issues[0])}: ${issues[0].message}`);
}
