/** Circles as columns, with the bounds of their centres. A circle's rank is its id's place among all the ids. */
export class Circles {
  count = 0;
  maxRadius = 0;
  radiusSum = 0;
  left = Infinity;
  right = -Infinity;
  top = Infinity;
  bottom = -Infinity;
  x = new Float64Array(0);
  y = new Float64Array(0);
  radius = new Float64Array(0);
  rank = new Int32Array(0);

  /** Empties the list, and makes sure of space for so many. */
  clear(capacity: number): this {
    this.count = 0;
    this.maxRadius = 0;
    this.radiusSum = 0;
    this.left = Infinity;
    this.right = -Infinity;
    this.top = Infinity;
    this.bottom = -Infinity;
    if (this.rank.length >= capacity) return this;
    const grown = Math.max(capacity, 2 * this.rank.length);
    this.x = new Float64Array(grown);
    this.y = new Float64Array(grown);
    this.radius = new Float64Array(grown);
    this.rank = new Int32Array(grown);
    return this;
  }

  add(rank: number, x: number, y: number, radius: number): void {
    const at = this.count++;
    this.rank[at] = rank;
    this.x[at] = x;
    this.y[at] = y;
    this.radius[at] = radius;
    this.radiusSum += radius;
    if (radius > this.maxRadius) this.maxRadius = radius;
    if (x < this.left) this.left = x;
    if (x > this.right) this.right = x;
    if (y < this.top) this.top = y;
    if (y > this.bottom) this.bottom = y;
  }

  /** Moves the circles larger than a radius into another list, in place of what it held. The bounds don't shrink. */
  moveLarger(largest: number, other: Circles): void {
    const { x, y, radius, rank } = this;
    other.clear(this.count);
    this.maxRadius = 0;
    for (let i = this.count - 1; i >= 0; i--) {
      if (radius[i] > largest) {
        other.add(rank[i], x[i], y[i], radius[i]);
        this.#remove(i);
      } else if (radius[i] > this.maxRadius) this.maxRadius = radius[i];
    }
  }

  #remove(at: number): void {
    const last = --this.count;
    this.radiusSum -= this.radius[at];
    this.rank[at] = this.rank[last];
    this.x[at] = this.x[last];
    this.y[at] = this.y[last];
    this.radius[at] = this.radius[last];
  }
}
