import { hashJson } from './hash.ts';
import type { Json } from './json.ts';

/** A field's plain data is frozen, so each value is looked through once. */
const digests = new WeakMap<object, string>();

/**
 * A digest of the order in which the keys of some fields' plain data stand, or undefined if all are sorted. The hash
 * sorts keys, but rules that list them get them in this order.
 */
export function keyOrderOf(values: readonly Json[]): string | undefined {
  const all = values.map(digestOf);
  return all.some((digest) => digest !== '') ? hashJson(all) : undefined;
}

function digestOf(value: Json): string {
  if (typeof value !== 'object' || value === null) return '';
  let digest = digests.get(value);
  if (digest === undefined) {
    const lists = keyListsOf(value, []);
    const isSorted = lists.every((keys) => keys.every((key, at) => at === 0 || keys[at - 1] < key));
    digest = isSorted ? '' : hashJson(lists);
    digests.set(value, digest);
  }
  return digest;
}

function keyListsOf(value: Json, lists: string[][]): string[][] {
  if (typeof value !== 'object' || value === null) return lists;
  if (!Array.isArray(value)) lists.push(Object.keys(value));
  for (const member of Object.values(value)) keyListsOf(member, lists);
  return lists;
}
