import * as v from 'valibot';
import { fraction, number, reference } from '../../preset/fields.ts';
import { duration, start } from './timing.schema.ts';

export const TimeSchema = v.strictObject({
  type: v.literal('time'),
  durationMs: duration(80),
  rate: number('Rate', 0, { ...fraction, unit: '×' }, '0 is a hit-stop; 0.05 or more is slow motion.'),
  role: reference('role', 'On', 'stage', '"stage" slows everything; another role slows that one alone.'),
  ...start,
});
