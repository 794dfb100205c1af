import { sha256 } from '@noble/hashes/sha2';
import { bytesToHex } from '@noble/hashes/utils';

function withSortedKeys(value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(withSortedKeys);
  const sorted: Record<string, unknown> = {};
  for (const key of Object.keys(value).sort()) sorted[key] = withSortedKeys((value as typeof sorted)[key]);
  return sorted;
}

/** SHA-256 of the value as compact JSON with sorted keys, so a file's layout never changes it. */
export function digestOf(value: unknown): string {
  return `sha256-${bytesToHex(sha256(JSON.stringify(withSortedKeys(value))))}`;
}
