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

/** Indexes bodies where a run of `collision` found them, and widens each search by the longest move of that run. */
export class BodyIndex implements Blockers {
  readonly x: Float64Array;
  readonly y: Float64Array;
  readonly #world: ReadonlyWorld;
  readonly #position: Store<typeof Position.fields>;
  readonly #intent: Store<typeof Intent.fields>;
  readonly #index = new CircleIndex();
  readonly #found: Entity[] = [];
  /** Resolved before the index was built. It is built on demand, since some shapes never ask. */
  readonly #resolvedEarly: Entity[] = [];
  /** Went through an edge, farther than any search is widened. */
  readonly #wrappedAround: Entity[] = [];
  #movers: EntityList = [];
  #blocks: BlockingRule | undefined;
  #margin: number | undefined;

  constructor(world: ReadonlyWorld) {
    this.#world = world;
    this.x = new Float64Array(world.capacity + 1);
    this.y = new Float64Array(world.capacity + 1);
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
    this.x[entity] = wrapped(this.#world, x, this.#world.map.width);
    this.y[entity] = wrapped(this.#world, y, this.#world.map.height);
    if (this.x[entity] !== x || this.y[entity] !== y) this.#wrappedAround.push(entity);
  }

  near(mover: Entity, x: number, y: number, reach: number): EntityList {
    const found = this.#index.within(x, y, reach + (this.#margin ?? this.#build()), this.#found);
    if (this.#wrappedAround.length > 0) {
      found.push(...this.#wrappedAround.filter((entity) => !found.includes(entity)));
      found.sort((a, b) => a - b);
    }
    let kept = 0;
    for (const other of found) {
      if (other !== mover && (this.#blocks?.(this.#world, mover, other) ?? true)) found[kept++] = other;
    }
    found.length = kept;
    return found;
  }

  #build(): number {
    const bodies = this.#world.query(Position, Collider);
    const { x, y } = this.#position;
    for (const entity of bodies) {
      this.x[entity] = x[entity];
      this.y[entity] = y[entity];
    }
    this.#index.build(bodies, x, y);
    let longestMove = 0;
    for (const entity of this.#movers) {
      longestMove = Math.max(longestMove, Math.abs(this.#intent.x[entity]) + Math.abs(this.#intent.y[entity]));
    }
    this.#margin = longestMove + widestBody(this.#world, bodies);
    for (const entity of this.#resolvedEarly) this.resolve(entity);
    return this.#margin;
  }
}
