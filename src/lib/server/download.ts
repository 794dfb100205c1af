import { digestOf } from '../preset/digest.ts';
import { variantFile } from '../review/edit.ts';
import { layout } from '../review/layout.ts';
import { freeId } from '../review/names.ts';
import { systemOf, type Pack } from '../review/pack.ts';
import type { DecisionDownload, DecisionResult } from '../review/requests.ts';
import { Failure } from '../review/failure.ts';
import { decide } from './decide.ts';
import { loadPack } from './load.ts';
import { jsonWrite } from './store.ts';
import { takenVariantIds } from './variants.ts';

/** Applying a file twice would quietly undo whatever was decided in between. */
function assertNew(pack: Pack, { decisions, at }: DecisionDownload): void {
  for (const { system, kind, by, digest } of decisions) {
    const { decisions: recorded, standing } = systemOf(pack, system);
    if (
      recorded.some((one) => one.at === at && one.kind === kind && one.by === by && one.digest === digest)
    ) {
      throw new Failure('invalid', `This file's decision on "${system}" is already on record.`);
    }
    const later = standing.find((one) => Date.parse(one.at) > Date.parse(at));
    if (later && (kind === 'approve' || kind === 'remove')) {
      throw new Failure(
        'invalid',
        `"${system}" was decided again after this file was made (${later.id}). Decide anew.`,
      );
    }
  }
}

/** Records the decisions that were made in a static gallery, with any variants that were tuned there. */
export function applyDownload(
  dir: string,
  download: DecisionDownload,
  reason?: string,
): Promise<DecisionResult> {
  const before = loadPack(dir, download.pack);
  assertNew(before, download);
  const given: string[] = [];
  const drafts = download.drafts.map(({ system, id: name, file }) => {
    const id = freeId(name, [...takenVariantIds(dir, before.id, systemOf(before, system)), ...given]);
    given.push(id);
    const variant = {
      ...variantFile(file),
      id,
      revision: '',
      digest: digestOf(file.content),
      status: 'draft',
    } as const;
    return { system, name, variant };
  });
  const requests = download.decisions.map((request) => {
    const draft = drafts.find(({ system, name }) => system === request.system && name === request.variant);
    return { ...request, variant: draft?.variant.id ?? request.variant };
  });
  return decide(dir, before.id, requests, {
    at: download.at,
    reason,
    prepare: (pack) => ({
      pack: {
        ...pack,
        systems: pack.systems.map((system) => ({
          ...system,
          variants: [
            ...system.variants,
            ...drafts.filter((one) => one.system === system.id).map((one) => one.variant),
          ],
        })),
      },
      writes: drafts.map(({ system, variant }) =>
        jsonWrite(
          dir,
          layout.record(pack.id, system, 'variant', variant.id),
          'variant',
          variantFile(variant),
        ),
      ),
    }),
  });
}
