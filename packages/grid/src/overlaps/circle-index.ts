import { CircleLayer, FIELDS } from './circle-layer.ts';
import { PairList } from './pair-list.ts';

/** A circle of over this many times the mean radius goes in a later layer, so that it doesn't widen everyone's cells. */
const LARGE = 2;
/** Up to this many results are quicker to sort by insertion than by the built-in sort. */
const FEW = 32;

/**
 * Finds which circles touch a place or each other. Build it afresh whenever they move: time and memory follow the
 * count, however far apart the circles lie. Circles that only just touch count as overlapping.
 */
export class CircleIndex {
  /** From the smallest circles to the largest. Those from `#layerCount` on are kept only for their buffers. */
  readonly #layers: CircleLayer[] = [];
  readonly #pairs = new PairList();
  readonly #probe = new Float64Array(FIELDS);
  #layerCount = 0;
  #count = 0;
  #ids = new Uint32Array(0);
  #circles = new Float64Array(0);
  /** The layer of each rank. */
  #layerOf = new Uint8Array(0);
  /** Scratch space for a list of ranks. */
  #ranks = new Int32Array(0);

  /** Indexes the circles with these ids, which must ascend. `x`, `y` and `radius` are columns indexed by id, and are copied. */
  build(
    ids: ArrayLike<number>,
    x: ArrayLike<number>,
    y: ArrayLike<number>,
    radius: ArrayLike<number> | number = 0,
  ): this {
    this.#empty(ids.length);
    const circles = this.#circles;
    let radiusSum = 0;
    for (let rank = 0, previous = -1; rank < ids.length; rank++) {
      const id = ids[rank];
      const size = typeof radius === 'number' ? radius : radius[id];
      if (!(id > previous)) throw new RangeError(`Ids must ascend from 0 or more, but place ${rank} holds ${id}.`);
      if (!(size >= 0 && Number.isFinite(x[id] + y[id] + size))) {
        throw new RangeError(
          `Circle ${id} needs a finite place and a radius from 0, not ${x[id]},${y[id]} and ${size}.`,
        );
      }
      this.#ids[rank] = id;
      circles[rank * FIELDS] = x[id];
      circles[rank * FIELDS + 1] = y[id];
      circles[rank * FIELDS + 2] = size;
      radiusSum += size;
      previous = id;
    }
    this.#count = ids.length;
    this.#buildLayers(radiusSum);
    return this;
  }

  /** The ids whose circles come within `reach` of a place, ascending. They replace the contents of `out`, if given. */
  within(x: number, y: number, reach: number, out: number[] = []): number[] {
    if (!(reach >= 0)) throw new RangeError(`A reach is a distance from 0, not ${reach}.`);
    this.#probe[0] = x;
    this.#probe[1] = y;
    this.#probe[2] = reach;
    const found = this.#collect(this.#layerCount);
    sortStart(this.#ranks, found);
    for (let i = 0; i < found; i++) out[i] = this.#ids[this.#ranks[i]];
    if (out.length > found) out.length = found;
    return out;
  }

  /**
   * Every overlapping pair of ids as a, b, a, b... with a < b, in order of a and then b.
   * The array is only good until the next `build`.
   */
  pairs(): Uint32Array {
    const list = this.#pairs;
    list.clear();
    for (let layer = 0; layer < this.#layerCount; layer++) this.#layers[layer].addPairs(list);
    if (this.#layerCount > 1) this.#addPairsAcrossLayers();
    const pairs = list.sorted(this.#count);
    for (let i = 0; i < pairs.length; i++) pairs[i] = this.#ids[pairs[i]];
    return pairs;
  }

  #empty(capacity: number): void {
    this.#count = 0;
    this.#layerCount = 0;
    if (this.#ids.length >= capacity) return;
    const grown = Math.max(capacity, 2 * this.#ids.length);
    this.#ids = new Uint32Array(grown);
    this.#circles = new Float64Array(grown * FIELDS);
    this.#layerOf = new Uint8Array(grown);
    this.#ranks = new Int32Array(grown);
  }

  /** Fewer than half of any circles can be over twice their mean radius, so there are few layers. */
  #buildLayers(radiusSum: number): void {
    const circles = this.#circles;
    const members = this.#ranks;
    const layerOf = this.#layerOf.fill(0, 0, this.#count);
    for (let left = this.#count, leftSum = radiusSum; left > 0; this.#layerCount++) {
      const layer = this.#layerCount;
      const largest = (LARGE * leftSum) / left;
      let count = 0;
      leftSum = 0;
      for (let rank = 0; rank < this.#count; rank++) {
        if (layerOf[rank] !== layer) continue;
        const radius = circles[rank * FIELDS + 2];
        if (radius <= largest) members[count++] = rank;
        else {
          layerOf[rank]++;
          leftSum += radius;
        }
      }
      this.#layers[layer] ??= new CircleLayer();
      this.#layers[layer].build(circles, members, count);
      left -= count;
    }
  }

  #addPairsAcrossLayers(): void {
    for (let rank = 0; rank < this.#count; rank++) {
      if (this.#layerOf[rank] === 0) continue;
      for (let field = 0; field < FIELDS; field++) this.#probe[field] = this.#circles[rank * FIELDS + field];
      const found = this.#collect(this.#layerOf[rank]);
      for (let i = 0; i < found; i++) this.#pairs.add(rank, this.#ranks[i]);
    }
  }

  /** Lists in `#ranks` the circles of the first so many layers that touch the probe, and returns their number. */
  #collect(layers: number): number {
    let found = 0;
    for (let layer = 0; layer < layers; layer++) found = this.#layers[layer].collect(this.#probe, this.#ranks, found);
    return found;
  }
}

function sortStart(values: Int32Array, length: number): void {
  if (length > FEW) {
    values.subarray(0, length).sort();
    return;
  }
  for (let i = 1; i < length; i++) {
    const value = values[i];
    let at = i;
    for (; at > 0 && values[at - 1] > value; at--) values[at] = values[at - 1];
    values[at] = value;
  }
}
