import * as v from 'valibot';
import { ContentSchema } from '../src/lib/preset/schema.ts';
import { FORMAT_VERSION } from '../src/lib/preset/version.ts';

const ROLES = { target: { type: 'role', optional: true }, source: { type: 'role', optional: true } };

/**
 * A one-system preset with its defaults filled in. An effect may be just a list of layers, which then has the
 * optional roles `target` and `source`; a layer without an id is named by its type and place.
 */
export function makePreset(effects, rest = {}) {
  const entries = Object.entries(effects).map(([name, given]) => {
    const effect = Array.isArray(given) ? { layers: given } : given;
    const layers = effect.layers.map((layer, index) => ({ id: `${layer.type}-${index}`, ...layer }));
    return [name, { ...effect, inputs: { ...ROLES, ...effect.inputs }, layers }];
  });
  const content = v.parse(ContentSchema, { effects: Object.fromEntries(entries), ...rest });
  return {
    format: FORMAT_VERSION,
    pack: 'test',
    systems: { test: { variant: 'test', digest: '', ...content } },
    removed: [],
  };
}

/** A motion track through evenly spaced values. */
export function track(id, ...values) {
  return { id, keys: values.map((value, index) => ({ at: index / (values.length - 1 || 1), value })) };
}
