import type { Snapshot } from '../state/snapshot.ts';

const POINTER_BYTES = 8;

/**
 * A snapshot as JSON texts, which are compact and whose size is known. Each list has a text of its own, since most of
 * them stay the same from one second to the next and can then be shared.
 */
export interface PackedSnapshot {
  /** Holds `[n]` in place of the nth list. */
  readonly outline: string;
  readonly lists: readonly string[];
}

export function pack(snapshot: Snapshot, earlier: PackedSnapshot | undefined): PackedSnapshot {
  const known = new Map(earlier?.lists.map((list) => [list, list]));
  const lists: string[] = [];
  const outline = JSON.stringify(snapshot, (_, value: unknown) => {
    if (!Array.isArray(value)) return value;
    const list = JSON.stringify(value);
    return [lists.push(known.get(list) ?? list) - 1];
  });
  return { outline, lists };
}

export function unpack({ outline, lists }: PackedSnapshot): Snapshot {
  return JSON.parse(outline, (_, value: unknown) => (Array.isArray(value) ? JSON.parse(lists[value[0]]) : value));
}

/** About how many bytes one takes beyond those that it shares with an earlier one. A character takes a byte. */
export function sizeOf({ outline, lists }: PackedSnapshot, earlier: PackedSnapshot | undefined): number {
  const shared = new Set(earlier?.lists);
  return lists.reduce((size, list) => size + POINTER_BYTES + (shared.has(list) ? 0 : list.length), outline.length);
}
