import { type Grid, modulo } from '../grid.ts';
import { FOUR_WAYS, type Point } from '../point.ts';
import { Clearance } from './clearance.ts';

const UNREACHED = -1;
const OFF_GRID = -1;
const STALE = -1;

/** Who walks a distance field, and how far it spreads. */
export interface DistanceFieldOptions {
  /** The side of the walker's square body in tiles. Its place is its top left tile. Default 1. */
  readonly size?: number;
  /** The most steps to measure. The work follows the area within it, not the grid's. Default Infinity. */
  readonly limit?: number;
}

/**
 * The number of 4-way steps from every tile to the nearest of some targets: one search that serves any number of
 * walkers. It is always true of the grid as it is now, and searches only when read, and only as far as the tile that is
 * read. A point that isn't whole counts as the tile it lies in.
 */
export class DistanceField {
  readonly #grid: Grid;
  readonly #limit: number;
  readonly #size: number;
  #clearance: Clearance;
  /** The targets' tiles as x, y, x, y... */
  readonly #targets: number[] = [];
  #steps = new Int32Array(0);
  /** The reached tiles, nearest first: the search's queue, and afterwards the list of what to wipe. */
  #reached = new Int32Array(0);
  #reachedCount = 0;
  /** How many of them the search has stepped on from. */
  #visitedCount = 0;
  #revision = STALE;

  /** Makes a field with no targets, in which nothing is reachable. */
  constructor(grid: Grid, { size = 1, limit = Infinity }: DistanceFieldOptions = {}) {
    if (!Number.isInteger(size) || size < 1) throw new RangeError(`size is a whole number from 1, not ${size}.`);
    if (!(limit >= 0)) throw new RangeError(`limit is a number of steps from 0, not ${limit}.`);
    this.#grid = grid;
    this.#limit = limit;
    this.#size = size;
    this.#clearance = new Clearance(grid, size);
  }

  /**
   * Makes another field for the same grid and size, with no targets. The two share their knowledge of where the body
   * fits, so an edit of the grid is reckoned with once, however many fields there are.
   */
  sibling({ limit }: Pick<DistanceFieldOptions, 'limit'> = {}): DistanceField {
    const sibling = new DistanceField(this.#grid, { size: this.#size, limit });
    sibling.#clearance = this.#clearance;
    return sibling;
  }

  /** Sets the targets, which count even where blocked. Aiming at the same tiles again costs no search. */
  aim(targets: readonly Point[]): this {
    const known = this.#targets;
    if (known.length !== targets.length * 2) {
      known.length = targets.length * 2;
      this.#revision = STALE;
    }
    for (let i = 0; i < targets.length; i++) {
      const x = Math.round(targets[i].x);
      const y = Math.round(targets[i].y);
      if (known[2 * i] !== x || known[2 * i + 1] !== y) this.#revision = STALE;
      known[2 * i] = x;
      known[2 * i + 1] = y;
    }
    return this;
  }

  /** The steps to the nearest target. Infinity where there is no way, beyond the limit, or off the grid. */
  at(x: number, y: number): number {
    if (this.#revision !== this.#grid.revision) this.#restart();
    const index = this.#indexOf(Math.round(x), Math.round(y));
    if (index === OFF_GRID) return Infinity;
    if (this.#steps[index] === UNREACHED && this.#clearance.fits(index)) this.#spreadTo(index);
    return this.#steps[index] === UNREACHED ? Infinity : this.#steps[index];
  }

  /** The first of `FOUR_WAYS` that lies on a shortest path. Undefined at a target, and where `at` is Infinity. */
  next(x: number, y: number): Point | undefined {
    const steps = this.at(x, y);
    if (steps === 0 || steps === Infinity) return undefined;
    for (const way of FOUR_WAYS) if (this.at(Math.round(x) + way.x, Math.round(y) + way.y) < steps) return way;
    return undefined;
  }

  #indexOf(x: number, y: number): number {
    const grid = this.#grid;
    if (grid.contains(x, y)) return y * grid.width + x;
    if (!grid.wrap) return OFF_GRID;
    const wrapped = modulo(y, grid.height) * grid.width + modulo(x, grid.width);
    return Number.isNaN(wrapped) ? OFF_GRID : wrapped;
  }

  #restart(): void {
    const { width, height, revision } = this.#grid;
    this.#revision = revision;
    this.#clearance.mend();
    this.#wipe(width * height);
    for (let i = 0; i < this.#targets.length; i += 2) {
      const index = this.#indexOf(this.#targets[i], this.#targets[i + 1]);
      if (index !== OFF_GRID && this.#steps[index] === UNREACHED) this.#reach(index, 0);
    }
  }

  /** Goes on with the breadth-first search until it has reached a tile, or can go no further. */
  #spreadTo(wanted: number): void {
    const { width, height, wrap } = this.#grid;
    const area = width * height;
    const all = this.#steps;
    const reached = this.#reached;
    const clearance = this.#clearance;
    for (; this.#visitedCount < this.#reachedCount && all[wanted] === UNREACHED; this.#visitedCount++) {
      const index = reached[this.#visitedCount];
      const steps = all[index] + 1;
      if (steps > this.#limit) break;
      // Past an edge that doesn't wrap, the tile stands in for its own neighbour, and so is passed over.
      const x = index % width;
      const up = index >= width ? index - width : wrap ? index - width + area : index;
      const down = index + width < area ? index + width : wrap ? x : index;
      const left = x > 0 ? index - 1 : wrap ? index - 1 + width : index;
      const right = x + 1 < width ? index + 1 : wrap ? index + 1 - width : index;
      if (all[up] === UNREACHED && clearance.fits(up)) this.#reach(up, steps);
      if (all[down] === UNREACHED && clearance.fits(down)) this.#reach(down, steps);
      if (all[left] === UNREACHED && clearance.fits(left)) this.#reach(left, steps);
      if (all[right] === UNREACHED && clearance.fits(right)) this.#reach(right, steps);
    }
  }

  #wipe(area: number): void {
    if (this.#steps.length === area) {
      for (let i = 0; i < this.#reachedCount; i++) this.#steps[this.#reached[i]] = UNREACHED;
    } else {
      this.#steps = new Int32Array(area).fill(UNREACHED);
      this.#reached = new Int32Array(area);
    }
    this.#reachedCount = 0;
    this.#visitedCount = 0;
  }

  #reach(index: number, steps: number): void {
    this.#steps[index] = steps;
    this.#reached[this.#reachedCount++] = index;
  }
}
