import { Collider, Position } from '../../components/motion.ts';
import { widestBody } from '../../space/locate.ts';
import type { Entity } from '../../state/entities.ts';
import type { EntityList } from '../../state/membership.ts';
import type { ReadonlyWorld } from '../../world/world.ts';
import { type BlockingRule, MARGIN, type RunOfBlockers } from './body-index.ts';

/** Ends a bucket's list. No entity has this id. */
const END = 0;

/**
 * A spatial hash of the bodies, which follows them one move at a time. It reads their places live, but finds a body
 * only in the square cell where it was last filed.
 */
export class BodyCells implements RunOfBlockers {
  readonly x: Float64Array;
  readonly y: Float64Array;
  readonly #world: ReadonlyWorld;
  /** By entity: its bucket, and the next body in it. */
  readonly #bucketOf: Int32Array;
  readonly #next: Int32Array;
  /** By bucket: its first body. The length is a power of two. */
  #heads = new Int32Array(0);
  #bodies: EntityList = [];
  #widest = 0;
  #side = 1;
  #blocks: BlockingRule | undefined;

  constructor(world: ReadonlyWorld) {
    this.#world = world;
    this.x = world.store(Position).x;
    this.y = world.store(Position).y;
    this.#bucketOf = new Int32Array(world.capacity + 1);
    this.#next = new Int32Array(world.capacity + 1);
  }

  /** Files every body afresh. */
  build(): void {
    const bodies = this.#world.query(Position, Collider);
    const buckets = 2 << (32 - Math.clz32(bodies.length));
    if (this.#heads.length === buckets) this.#heads.fill(END);
    else this.#heads = new Int32Array(buckets);
    this.#bodies = bodies;
    this.#widest = widestBody(this.#world, bodies);
    // A search for the widest body's contacts then spans two cells each way.
    this.#side = 4 * this.#widest || 1;
    for (const body of bodies) this.#file(body);
  }

  /** Rebuilds the index if bodies have come or gone. */
  begin(_movers: EntityList, blocks: BlockingRule | undefined): void {
    this.#blocks = blocks;
    if (this.#world.query(Position, Collider) !== this.#bodies) this.build();
  }

  /** A lone mover meets no one after it is resolved, and is filed again once it has moved. */
  resolve(): void {}

  /** Files a body at the place that it has moved to. */
  refile(body: Entity): void {
    if (!this.#world.has(body, Collider)) return;
    const next = this.#next;
    let before = this.#heads[this.#bucketOf[body]];
    if (before === body) this.#heads[this.#bucketOf[body]] = next[body];
    else {
      while (before !== END && next[before] !== body) before = next[before];
      if (before !== END) next[before] = next[body];
    }
    this.#file(body);
  }

  near(mover: Entity, x: number, y: number, reach: number): EntityList {
    const range = (reach + this.#widest) * MARGIN;
    return this.#candidates(x, y, range).filter(
      (other) => other !== mover && (this.#blocks?.(this.#world, mover, other) ?? true),
    );
  }

  /** The bodies whose places are within range of a point, ascending. */
  #candidates(x: number, y: number, range: number): EntityList {
    const left = Math.floor((x - range) / this.#side);
    const top = Math.floor((y - range) / this.#side);
    const columns = Math.floor((x + range) / this.#side) - left + 1;
    const rows = Math.floor((y + range) / this.#side) - top + 1;
    if (!(columns * rows < this.#bodies.length))
      return this.#bodies.filter((body) => this.#isWithin(body, x, y, range));
    const found: Entity[] = [];
    for (let row = 0; row < rows; row++) {
      for (let column = 0; column < columns; column++) {
        for (let body = this.#heads[this.#bucketAt(left + column, top + row)]; body !== END; body = this.#next[body]) {
          // Two cells may share a bucket.
          if (this.#isWithin(body, x, y, range) && !found.includes(body)) found.push(body);
        }
      }
    }
    return found.length > 1 ? found.sort((a, b) => a - b) : found;
  }

  #isWithin(body: Entity, x: number, y: number, range: number): boolean {
    const dx = this.x[body] - x;
    const dy = this.y[body] - y;
    return dx * dx + dy * dy <= range * range;
  }

  #file(body: Entity): void {
    const bucket = this.#bucketAt(Math.floor(this.x[body] / this.#side), Math.floor(this.y[body] / this.#side));
    this.#bucketOf[body] = bucket;
    this.#next[body] = this.#heads[bucket];
    this.#heads[bucket] = body;
  }

  /** Rows are scattered by the golden ratio, and the cells of a row stay side by side. */
  #bucketAt(column: number, row: number): number {
    return ((Math.imul(row, 0x9e3779b1) >>> 8) + column) & (this.#heads.length - 1);
  }
}
