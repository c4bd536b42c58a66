export type Column = ArrayLike<number>;

/** A copy of some circles, as columns by id. */
export class Circles {
  /** The ids, ascending. */
  ids = new Int32Array(0);
  x = new Float64Array(0);
  y = new Float64Array(0);
  radius = new Float64Array(0);
  maxRadius = 0;
  radiusSum = 0;
  /** The bounds of the centres. */
  left = 0;
  right = 0;
  top = 0;
  bottom = 0;
  #idSpace = new Int32Array(0);

  /** One more than the highest id. */
  get idLimit(): number {
    return (this.ids.at(-1) ?? -1) + 1;
  }

  /** Replaces the circles. If one is bad, it throws and holds none. */
  take(ids: Column, x: Column, y: Column, radius: Column | number): void {
    if (this.#idSpace.length < ids.length) this.#idSpace = new Int32Array(2 * ids.length);
    this.ids = this.#idSpace.subarray(0, 0);
    if (ids.length === 0) return;
    this.#measure(ids, x, y, radius);
    this.#idSpace.set(ids);
    this.ids = this.#idSpace.subarray(0, ids.length);

    const [from, to] = [this.ids[0], this.idLimit];
    if (this.x.length < to) {
      this.x = new Float64Array(2 * to);
      this.y = new Float64Array(2 * to);
      this.radius = new Float64Array(2 * to);
    }
    // Copying a whole stretch, with whatever lies between the ids, is ten times quicker a number than picking them out.
    this.x.set(stretchOf(x, from, to), from);
    this.y.set(stretchOf(y, from, to), from);
    if (typeof radius === 'number') this.radius.fill(radius, from, to);
    else this.radius.set(stretchOf(radius, from, to), from);
  }

  #measure(ids: Column, x: Column, y: Column, radius: Column | number): void {
    this.left = this.top = Infinity;
    this.right = this.bottom = -Infinity;
    this.maxRadius = this.radiusSum = 0;
    for (let at = 0, previous = -1; at < ids.length; at++) {
      const id = ids[at];
      const ownX = x[id];
      const ownY = y[id];
      const size = typeof radius === 'number' ? radius : radius[id];
      if (!(id > previous)) throw new RangeError(`Ids must ascend from 0 or more, but place ${at} holds ${id}.`);
      if (!(size >= 0 && Math.abs(ownX + ownY + size) < Infinity)) refuse(id, x, y, radius);
      previous = id;
      this.radiusSum += size;
      if (size > this.maxRadius) this.maxRadius = size;
      if (ownX < this.left) this.left = ownX;
      if (ownX > this.right) this.right = ownX;
      if (ownY < this.top) this.top = ownY;
      if (ownY > this.bottom) this.bottom = ownY;
    }
  }
}

function stretchOf(column: Column, from: number, to: number): Column {
  return column instanceof Float64Array ? column.subarray(from, to) : Array.prototype.slice.call(column, from, to);
}

function refuse(id: number, x: Column, y: Column, radius: Column | number): never {
  const size = typeof radius === 'number' ? radius : radius[id];
  throw new RangeError(`Circle ${id} needs a finite place and radius from 0, not ${x[id]},${y[id]} and ${size}.`);
}
