import * as v from 'valibot';
import { text } from '../../preset/fields.ts';
import { clock, start } from './timing.schema.ts';

export const CueSchema = v.strictObject({
  type: v.literal('cue'),
  name: text('Name', 'impact', 'What the game awaits.'),
  ...start,
  clock: clock('game'),
});
