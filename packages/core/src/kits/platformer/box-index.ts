import type { Box } from './box.ts';
import { TILE_SHIFT } from './fixed-point.ts';

/** A cell is 4 tiles a side. */
const CELL_SHIFT = TILE_SHIFT + 2;
/** The buckets repeat every 64 cells on each axis. */
const PERIOD = 64;
const NONE = -1;

/** Something that a `BoxIndex` can hold. */
export interface Bounded {
  readonly bounds: Box;
}

/** The broad phase: a spatial hash by top left corner. It owns its items and reuses them, so it stops allocating. */
export class BoxIndex<Item extends Bounded> {
  /** The items from `add`, in order. Those from `count` on are spare. */
  readonly items: Item[] = [];
  count = 0;
  /** The latest answer of `search`, followed by leftovers. */
  readonly found: Item[] = [];
  readonly #create: () => Item;
  readonly #heads = new Int32Array(PERIOD * PERIOD);
  readonly #next: number[] = [];
  readonly #slots: number[] = [];
  #widest = 0;
  #tallest = 0;

  constructor(create: () => Item) {
    this.#create = create;
  }

  clear(): void {
    this.count = 0;
  }

  /** Returns an item to fill in. Call `build` after the last. */
  add(): Item {
    if (this.count === this.items.length) this.items.push(this.#create());
    return this.items[this.count++];
  }

  build(): void {
    if (this.count === 0) return;
    this.#heads.fill(NONE);
    this.#widest = 0;
    this.#tallest = 0;
    for (let slot = 0; slot < this.count; slot++) {
      const { left, top, right, bottom } = this.items[slot].bounds;
      const bucket = bucketOf(left >> CELL_SHIFT, top >> CELL_SHIFT);
      this.#next[slot] = this.#heads[bucket];
      this.#heads[bucket] = slot;
      this.#widest = Math.max(this.#widest, right - left);
      this.#tallest = Math.max(this.#tallest, bottom - top);
    }
  }

  /** Puts the items that overlap an area into `found`, in the order in which they were added, and counts them. */
  search(area: Box): number {
    const left = (area.left - this.#widest) >> CELL_SHIFT;
    const top = (area.top - this.#tallest) >> CELL_SHIFT;
    const columns = Math.min((area.right >> CELL_SHIFT) - left + 1, PERIOD);
    const rows = Math.min((area.bottom >> CELL_SHIFT) - top + 1, PERIOD);
    let total = 0;
    if (columns * rows >= this.count) {
      for (let slot = 0; slot < this.count; slot++) total = this.#consider(slot, area, total);
    } else {
      for (let row = top; row < top + rows; row++) {
        for (let column = left; column < left + columns; column++) {
          for (let slot = this.#heads[bucketOf(column, row)]; slot !== NONE; slot = this.#next[slot]) {
            total = this.#consider(slot, area, total);
          }
        }
      }
    }
    for (let at = 0; at < total; at++) this.found[at] = this.items[this.#slots[at]];
    return total;
  }

  /** Sorts a slot into the answer if it overlaps the area, and returns the answer's new length. */
  #consider(slot: number, area: Box, total: number): number {
    if (!this.items[slot].bounds.overlaps(area)) return total;
    let at = total;
    for (; at > 0 && this.#slots[at - 1] > slot; at--) this.#slots[at] = this.#slots[at - 1];
    this.#slots[at] = slot;
    return total + 1;
  }
}

function bucketOf(column: number, row: number): number {
  return (row & (PERIOD - 1)) * PERIOD + (column & (PERIOD - 1));
}
