import { CircleLayer, type Probe } from './circle-layer.ts';
import { PairList } from './pair-list.ts';

/** A circle of over this many times the mean radius goes in a later layer, so that it doesn't widen everyone's cells. */
const LARGE = 2;
/** Up to this many results are quicker to sort by insertion than by the built-in sort. */
const FEW = 32;

type Column = ArrayLike<number>;

/** How overlapping pairs are listed. */
export interface PairsOptions {
  /**
   * Whether to sort the pairs by their first id and then their second. Unsorted is quicker, but that order may change
   * between releases, so a game's rules must not depend on it. Default true.
   */
  readonly ordered?: boolean;
}

/**
 * Finds which circles touch a place or each other. Build it afresh whenever they move: time and memory follow the
 * count, however far apart the circles lie. Circles that only just touch count as overlapping.
 */
export class CircleIndex {
  /** From the smallest circles to the largest. Those from `#layerCount` on are kept only for their buffers. */
  readonly #layers = [new CircleLayer()];
  readonly #pairs = new PairList();
  readonly #probe: Probe = { x: 0, y: 0, radius: 0 };
  #layerCount = 0;
  #count = 0;
  #ids = new Uint32Array(0);
  /** The ranks that the last probe found. */
  #found = new Int32Array(0);

  /** Indexes the circles with these ids, which must ascend. `x`, `y` and `radius` are columns indexed by id, and are copied. */
  build(
    ids: ArrayLike<number>,
    x: ArrayLike<number>,
    y: ArrayLike<number>,
    radius: ArrayLike<number> | number = 0,
  ): this {
    this.#empty(ids.length);
    this.#gather(ids, x, y, radius);
    this.#count = ids.length;
    if (ids.length > 0) this.#buildLayers();
    return this;
  }

  /** The ids whose circles come within `reach` of a place, ascending. They replace the contents of `out`, if given. */
  within(x: number, y: number, reach: number, out: number[] = []): number[] {
    if (!(reach >= 0)) throw new RangeError(`A reach is a distance from 0, not ${reach}.`);
    this.#probe.x = x;
    this.#probe.y = y;
    this.#probe.radius = reach;
    const found = this.#collect(this.#layerCount);
    sortStart(this.#found, found);
    for (let i = 0; i < found; i++) out[i] = this.#ids[this.#found[i]];
    if (out.length > found) out.length = found;
    return out;
  }

  /**
   * Every overlapping pair of ids as a, b, a, b... with a < b.
   * The array is only good until the next call of `pairs` or `build`.
   */
  pairs({ ordered = true }: PairsOptions = {}): Uint32Array {
    this.#pairs.length = 0;
    for (let layer = 0; layer < this.#layerCount; layer++) this.#layers[layer].addPairs(this.#pairs);
    for (let layer = 1; layer < this.#layerCount; layer++) this.#addPairsWithSmaller(layer);
    return ordered ? this.#pairs.sorted(this.#ids, this.#count) : this.#pairs.unsorted(this.#ids);
  }

  #empty(capacity: number): void {
    this.#count = 0;
    this.#layerCount = 0;
    if (this.#ids.length >= capacity) return;
    this.#ids = new Uint32Array(2 * capacity);
    this.#found = new Int32Array(2 * capacity);
  }

  #gather(ids: Column, x: Column, y: Column, radius: Column | number): void {
    const all = this.#layers[0].members.clear(ids.length);
    const allIds = this.#ids;
    for (let rank = 0, previous = -1; rank < ids.length; rank++) {
      const id = ids[rank];
      const size = typeof radius === 'number' ? radius : radius[id];
      if (!(id > previous)) throw new RangeError(`Ids must ascend from 0 or more, but place ${rank} holds ${id}.`);
      if (!(size >= 0 && Math.abs(x[id] + y[id] + size) < Infinity)) {
        throw new RangeError(`Circle ${id} needs a finite place and radius from 0, not ${x[id]},${y[id]} and ${size}.`);
      }
      allIds[rank] = id;
      all.add(rank, x[id], y[id], size);
      previous = id;
    }
  }

  /** Fewer than half of any circles can be over twice their mean radius, so there are few layers. */
  #buildLayers(): void {
    for (let more = true; more; ) {
      const layer = this.#layers[this.#layerCount++];
      const { members } = layer;
      const largest = (LARGE * members.radiusSum) / members.count;
      more = members.maxRadius > largest;
      if (more) {
        this.#layers[this.#layerCount] ??= new CircleLayer();
        members.moveLarger(largest, this.#layers[this.#layerCount].members);
      }
      layer.build();
    }
  }

  #addPairsWithSmaller(layer: number): void {
    const { count, x, y, radius, rank } = this.#layers[layer].members;
    const list = this.#pairs;
    for (let i = 0; i < count; i++) {
      this.#probe.x = x[i];
      this.#probe.y = y[i];
      this.#probe.radius = radius[i];
      const found = this.#collect(layer);
      const pairs = list.reserve(list.length + 2 * found);
      for (let other = 0; other < found; other++) {
        pairs[list.length++] = rank[i];
        pairs[list.length++] = this.#found[other];
      }
    }
  }

  /** Lists in `#found` the circles of the first so many layers that touch the probe, and returns their number. */
  #collect(layers: number): number {
    let found = 0;
    for (let layer = 0; layer < layers; layer++) found = this.#layers[layer].collect(this.#probe, this.#found, found);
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
