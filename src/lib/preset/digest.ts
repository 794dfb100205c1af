import { sha256 } from '@noble/hashes/sha2';
import { bytesToHex } from '@noble/hashes/utils';

function sortKeys(_key: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** SHA-256 of the value as compact JSON with sorted keys, so a file's layout never changes it. */
export function digestOf(value: unknown): string {
  return `sha256-${bytesToHex(sha256(JSON.stringify(value, sortKeys)))}`;
}
