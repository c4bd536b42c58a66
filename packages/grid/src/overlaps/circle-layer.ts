import type { PairList } from './pair-list.ts';

/** Circles are packed as x, y, radius. A circle's rank is its place in the list of ids. */
export const FIELDS = 3;

const BUCKETS_PER_CIRCLE = 2;
const MIN_BUCKETS = 16;
/** Widens cells and searches a little, so that rounding never hides two circles that just touch. */
const MARGIN = 1.001;
/** Cells shrink while a circle shares its bucket with more than this many others, on average. */
const MAX_CROWDING = 8;
const MAX_SHRINKS = 8;

/**
 * Circles of like size, counting-sorted into square cells at least as wide as any of them.
 *
 * A cell's bucket is `row * stride + column`, wrapped round a table that is sized by the count. So memory ignores how
 * far apart circles lie, and the cells of a row are still one run of sorted circles. The start of the table is
 * repeated after its end, so that no run has to wrap.
 */
export class CircleLayer {
  /** The circles in bucket order. */
  #circles = new Float64Array(0);
  #ranks = new Int32Array(0);
  /** Each member's bucket, in the order given. */
  #buckets = new Int32Array(0);
  /** Where each bucket's circles start. */
  #starts = new Int32Array(0);
  #count = 0;
  #mask = 0;
  #stride = 0;
  #cellsPerUnit = 0;
  #maxRadius = 0;
  #left = 0;
  #right = 0;
  #top = 0;
  #bottom = 0;

  /** Takes the circles of `all` whose ranks are the first `count` of `members`: at least one. */
  build(all: Float64Array, members: Int32Array, count: number): void {
    this.#reserve(count);
    this.#measure(all, members);
    const width = this.#right - this.#left;
    const height = this.#bottom - this.#top;
    const narrowest = 2 * this.#maxRadius * MARGIN;
    const cells = count * BUCKETS_PER_CIRCLE;
    let side = Math.max(narrowest, Math.sqrt((width * height) / cells), Math.max(width, height) / cells) || 1;
    // An even spread is only a guess: one far-off circle would leave all the rest in a single cell.
    for (let shrinks = 0; ; shrinks++) {
      const crowding = this.#tally(all, members, side);
      if (crowding <= MAX_CROWDING || side === narrowest || shrinks === MAX_SHRINKS) break;
      side = Math.max(narrowest, side / Math.sqrt(crowding));
    }
    this.#sort(all, members);
  }

  /** Writes the ranks of the circles that touch a given one into `found` from `length` on, and returns the new length. */
  collect(circle: Float64Array, found: Int32Array, length: number): number {
    const x = circle[0];
    const y = circle[1];
    const reach = (circle[2] + this.#maxRadius) * MARGIN;
    const column = Math.floor(Math.max(x - reach, this.#left) * this.#cellsPerUnit);
    const columns = Math.floor(Math.min(x + reach, this.#right) * this.#cellsPerUnit) - column + 1;
    const row = Math.floor(Math.max(y - reach, this.#top) * this.#cellsPerUnit);
    const rows = Math.floor(Math.min(y + reach, this.#bottom) * this.#cellsPerUnit) - row + 1;
    if (columns < 1 || rows < 1) return length;
    // A search this wide would come round the table to the same buckets again, so it takes everything as one run.
    const whole = !(columns <= this.#stride && rows * this.#stride <= this.#mask);
    const circles = this.#circles;
    let bucket = (Math.imul(row, this.#stride) + (column | 0)) & this.#mask;
    let end = length;
    for (let runs = whole ? 1 : rows; runs > 0; runs--) {
      const stop = whole ? this.#count : this.#starts[bucket + columns];
      for (let i = whole ? 0 : this.#starts[bucket]; i < stop; i++) {
        if (touches(circles, i, x, y, circle[2])) found[end++] = this.#ranks[i];
      }
      bucket = (bucket + this.#stride) & this.#mask;
    }
    return end;
  }

  /** Adds each touching pair once: a circle looks along its own cell and the next, and at the three cells below. */
  addPairs(pairs: PairList): void {
    const circles = this.#circles;
    const ranks = this.#ranks;
    const starts = this.#starts;
    const stride = this.#stride;
    for (let i = 0; i < this.#count; i++) {
      const x = circles[i * FIELDS];
      const y = circles[i * FIELDS + 1];
      const radius = circles[i * FIELDS + 2];
      const bucket = this.#bucketOf(x, y);
      for (let j = i + 1, stop = starts[bucket + 2]; j < stop; j++) {
        if (touches(circles, j, x, y, radius)) pairs.add(ranks[i], ranks[j]);
      }
      for (let j = starts[bucket + stride - 1], stop = starts[bucket + stride + 2]; j < stop; j++) {
        if (touches(circles, j, x, y, radius)) pairs.add(ranks[i], ranks[j]);
      }
    }
  }

  #bucketOf(x: number, y: number): number {
    const row = Math.floor(y * this.#cellsPerUnit);
    return (Math.imul(row, this.#stride) + (Math.floor(x * this.#cellsPerUnit) | 0)) & this.#mask;
  }

  #reserve(count: number): void {
    const size = Math.max(MIN_BUCKETS, 1 << (32 - Math.clz32(count * BUCKETS_PER_CIRCLE)));
    this.#count = count;
    this.#mask = size - 1;
    if (this.#starts.length >= 2 * size) return;
    const capacity = size / BUCKETS_PER_CIRCLE;
    this.#starts = new Int32Array(2 * size);
    this.#buckets = new Int32Array(capacity);
    this.#ranks = new Int32Array(2 * capacity);
    this.#circles = new Float64Array(2 * capacity * FIELDS);
  }

  #measure(all: Float64Array, members: Int32Array): void {
    let left = Infinity;
    let right = -Infinity;
    let top = Infinity;
    let bottom = -Infinity;
    let maxRadius = 0;
    for (let i = 0; i < this.#count; i++) {
      const at = members[i] * FIELDS;
      if (all[at] < left) left = all[at];
      if (all[at] > right) right = all[at];
      if (all[at + 1] < top) top = all[at + 1];
      if (all[at + 1] > bottom) bottom = all[at + 1];
      if (all[at + 2] > maxRadius) maxRadius = all[at + 2];
    }
    this.#left = left;
    this.#right = right;
    this.#top = top;
    this.#bottom = bottom;
    this.#maxRadius = maxRadius;
  }

  /** Counts the circles in each bucket for cells of this side, and returns how many others share one, on average. */
  #tally(all: Float64Array, members: Int32Array, side: number): number {
    const size = this.#mask + 1;
    const columns = Math.floor((this.#right - this.#left) / side) + 3;
    this.#cellsPerUnit = 1 / side;
    // With a stride from 3 to a quarter of the table, two buckets never both look ahead to each other.
    this.#stride = columns <= size / 4 ? columns : Math.floor(Math.sqrt(size)) | 1;
    const counts = this.#starts.fill(0, 0, size + 1);
    let sharing = 0;
    for (let i = 0; i < this.#count; i++) {
      const bucket = this.#bucketOf(all[members[i] * FIELDS], all[members[i] * FIELDS + 1]);
      this.#buckets[i] = bucket;
      sharing += counts[bucket]++;
    }
    return (2 * sharing) / this.#count;
  }

  #sort(all: Float64Array, members: Int32Array): void {
    const size = this.#mask + 1;
    const count = this.#count;
    const starts = this.#starts;
    const circles = this.#circles;
    for (let bucket = 0, total = 0; bucket < size; bucket++) {
      total += starts[bucket];
      starts[bucket] = total;
    }
    for (let i = 0; i < count; i++) {
      const slot = --starts[this.#buckets[i]];
      const rank = members[i];
      this.#ranks[slot] = rank;
      circles[slot * FIELDS] = all[rank * FIELDS];
      circles[slot * FIELDS + 1] = all[rank * FIELDS + 1];
      circles[slot * FIELDS + 2] = all[rank * FIELDS + 2];
    }
    const repeated = this.#stride + 1;
    for (let bucket = 0; bucket <= repeated; bucket++) starts[size + bucket] = starts[bucket] + count;
    this.#ranks.copyWithin(count, 0, starts[repeated]);
    circles.copyWithin(count * FIELDS, 0, starts[repeated] * FIELDS);
  }
}

function touches(circles: Float64Array, slot: number, x: number, y: number, radius: number): boolean {
  const dx = circles[slot * FIELDS] - x;
  const dy = circles[slot * FIELDS + 1] - y;
  const reach = circles[slot * FIELDS + 2] + radius;
  return dx * dx + dy * dy <= reach * reach;
}
