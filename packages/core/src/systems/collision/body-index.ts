import { CircleIndex } from '@tickloom/grid';
import { Collider, Intent, Position } from '../../components/motion.ts';
import { widestBody } from '../../space/locate.ts';
import { wrapped } from '../../space/tiles.ts';
import type { Entity } from '../../state/entities.ts';
import type { Store } from '../../state/fields.ts';
import type { EntityList } from '../../state/membership.ts';
import type { ReadonlyWorld } from '../../world/world.ts';

/** Whether `other` stands in the way of `mover`. */
export type BlockingRule = (world: ReadonlyWorld, mover: Entity, other: Entity) => boolean;

/** The bodies that a collision shape has to reckon with. */
export interface Blockers {
  /** By entity, once `near` has listed it: where it ends up if it has been resolved, and else where it is. */
  readonly x: ArrayLike<number>;
  readonly y: ArrayLike<number>;
  /**
   * Every body that blocks the mover and may extend to within `reach` of a point, and perhaps a few more, ascending.
   * The list is reused by the next call.
   */
  near(mover: Entity, x: number, y: number, reach: number): EntityList;
}

const NOBODY: EntityList = [];
/** With at least this share of the bodies moving, one pass over all pairs is quicker than a search for each mover. */
const MOST = 0.25;

/** Indexes bodies where a run of `collision` found them, each as a circle that holds any body after any move of that run. */
export class BodyIndex implements Blockers {
  readonly x: Float64Array;
  readonly y: Float64Array;
  readonly #world: ReadonlyWorld;
  readonly #position: Store<typeof Position.fields>;
  readonly #intent: Store<typeof Intent.fields>;
  readonly #index = new CircleIndex();
  readonly #found: Entity[] = [];
  /** By entity: 1 if no other body's circle touches its own, as most don't. Such a mover needs no search. */
  readonly #isAlone: Uint8Array;
  /** Resolved before the index was built. It is built on demand, since some shapes never ask. */
  readonly #resolvedEarly: Entity[] = [];
  /** Went through an edge, farther than any search is widened. */
  readonly #wrappedAround: Entity[] = [];
  #movers: EntityList = [];
  #blocks: BlockingRule | undefined;
  #margin: number | undefined;
  #knowsLoners = false;

  constructor(world: ReadonlyWorld) {
    this.#world = world;
    this.x = new Float64Array(world.capacity + 1);
    this.y = new Float64Array(world.capacity + 1);
    this.#isAlone = new Uint8Array(world.capacity + 1);
    this.#position = world.store(Position);
    this.#intent = world.store(Intent);
  }

  begin(movers: EntityList, blocks: BlockingRule | undefined): void {
    this.#movers = movers;
    this.#blocks = blocks;
    this.#margin = undefined;
    this.#resolvedEarly.length = 0;
    this.#wrappedAround.length = 0;
  }

  resolve(entity: Entity): void {
    if (this.#margin === undefined) {
      this.#resolvedEarly.push(entity);
      return;
    }
    const x = this.#position.x[entity] + this.#intent.x[entity];
    const y = this.#position.y[entity] + this.#intent.y[entity];
    this.x[entity] = x;
    this.y[entity] = y;
    if (!this.#world.map.wrap) return;
    this.x[entity] = wrapped(this.#world, x, this.#world.map.width);
    this.y[entity] = wrapped(this.#world, y, this.#world.map.height);
    if (this.x[entity] !== x || this.y[entity] !== y) this.#wrappedAround.push(entity);
  }

  near(mover: Entity, x: number, y: number, reach: number): EntityList {
    const margin = this.#margin ?? this.#build();
    const staysInCircle =
      Math.abs(x - this.#position.x[mover]) + Math.abs(y - this.#position.y[mover]) + reach <= margin;
    const isAlone = this.#knowsLoners && this.#isAlone[mover] === 1 && this.#wrappedAround.length === 0;
    if (isAlone && staysInCircle) return NOBODY;
    const found = this.#index.within(x, y, reach, this.#found);
    if (this.#wrappedAround.length > 0) {
      found.push(...this.#wrappedAround.filter((entity) => !found.includes(entity)));
      found.sort((a, b) => a - b);
    }
    let kept = 0;
    for (const other of found) {
      if (other !== mover && (this.#blocks?.(this.#world, mover, other) ?? true)) found[kept++] = other;
    }
    while (found.length > kept) found.pop();
    return found;
  }

  #build(): number {
    const bodies = this.#world.query(Position, Collider);
    const { x, y } = this.#position;
    for (const entity of bodies) {
      this.x[entity] = x[entity];
      this.y[entity] = y[entity];
    }
    let longestMove = 0;
    let moving = 0;
    for (const entity of this.#movers) {
      const move = Math.abs(this.#intent.x[entity]) + Math.abs(this.#intent.y[entity]);
      if (move > longestMove) longestMove = move;
      if (move > 0) moving++;
    }
    this.#margin = longestMove + widestBody(this.#world, bodies);
    this.#index.build(bodies, x, y, this.#margin);
    this.#knowsLoners = moving >= bodies.length * MOST;
    if (this.#knowsLoners) this.#findLoners(bodies);
    for (const entity of this.#resolvedEarly) this.resolve(entity);
    return this.#margin;
  }

  #findLoners(bodies: EntityList): void {
    for (const entity of bodies) this.#isAlone[entity] = 1;
    const pairs = this.#index.pairs({ ordered: false });
    for (let i = 0; i < pairs.length; i++) this.#isAlone[pairs[i]] = 0;
  }
}
