import { CircleIndex } from '@tickloom/grid';
import { Collider, Intent, Position } from '../../components/motion.ts';
import { widestBody } from '../../space/locate.ts';
import { wrapped } from '../../space/tiles.ts';
import type { Entity } from '../../state/entities.ts';
import type { Store } from '../../state/fields.ts';
import type { EntityList } from '../../state/membership.ts';
import type { ReadonlyWorld } from '../../world/world.ts';
import { Neighbours } from './neighbours.ts';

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
/** A circle leaves room for this many of the longest moves, unless that would take more than so many tiles. */
const MOVES_OF_SLACK = 8;
const MOST_SLACK = 0.5;
/** Widens a search a little, so that rounding never hides a body that is only just within reach. */
const MARGIN = 1.001;

/**
 * Indexes each body as a circle that holds it after any move of a run of `collision`. The circles have some slack, so
 * that they serve later runs too, until a body could leave its own. They only ever add candidates, so no outcome depends
 * on when they were drawn.
 */
export class BodyIndex implements Blockers {
  readonly x: Float64Array;
  readonly y: Float64Array;
  readonly #world: ReadonlyWorld;
  readonly #position: Store<typeof Position.fields>;
  readonly #intent: Store<typeof Intent.fields>;
  readonly #index = new CircleIndex();
  readonly #found: Entity[] = [];
  /** The circles in the index: whose they are, their centres by entity, and the radius of all. */
  #bodies: EntityList = NOBODY;
  readonly #centreX: Float64Array;
  readonly #centreY: Float64Array;
  #radius = 0;
  /** Whose circles touch each one's own. A mover that stays in its circle can meet nobody else, so it needs no search. */
  readonly #neighbours: Neighbours;
  #knowsNeighbours = false;
  /** The farthest that any body extends from its place. */
  #widest = 0;
  /** Resolved before the index was brought up to date. That is done on demand, since some shapes never ask. */
  readonly #resolvedEarly: Entity[] = [];
  /** Went through an edge, and so out of its circle. */
  readonly #wrappedAround: Entity[] = [];
  #movers: EntityList = [];
  #blocks: BlockingRule | undefined;
  #isCurrent = false;

  constructor(world: ReadonlyWorld) {
    const rows = world.capacity + 1;
    this.#world = world;
    this.x = new Float64Array(rows);
    this.y = new Float64Array(rows);
    this.#centreX = new Float64Array(rows);
    this.#centreY = new Float64Array(rows);
    this.#neighbours = new Neighbours(world.capacity);
    this.#position = world.store(Position);
    this.#intent = world.store(Intent);
  }

  begin(movers: EntityList, blocks: BlockingRule | undefined): void {
    this.#movers = movers;
    this.#blocks = blocks;
    this.#isCurrent = false;
    this.#resolvedEarly.length = 0;
    this.#wrappedAround.length = 0;
  }

  resolve(entity: Entity): void {
    if (!this.#isCurrent) {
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
    if (!this.#isCurrent) this.#catchUp();
    const staysInCircle =
      Math.abs(x - this.#centreX[mover]) + Math.abs(y - this.#centreY[mover]) + reach <= this.#radius;
    if (!(staysInCircle && this.#knowsNeighbours) || this.#wrappedAround.length > 0) {
      return this.#search(mover, x, y, reach);
    }
    const { start, end, all } = this.#neighbours;
    const found = this.#found;
    const range = (reach + this.#widest) * MARGIN;
    let kept = 0;
    for (let at = start[mover]; at < end[mover]; at++) {
      const other = all[at];
      const dx = this.x[other] - x;
      const dy = this.y[other] - y;
      if (dx * dx + dy * dy <= range * range && this.#isInWay(mover, other)) found[kept++] = other;
    }
    return this.#keep(kept);
  }

  #search(mover: Entity, x: number, y: number, reach: number): EntityList {
    const found = this.#index.within(x, y, reach, this.#found);
    if (this.#wrappedAround.length > 0) {
      found.push(...this.#wrappedAround.filter((entity) => !found.includes(entity)));
      found.sort((a, b) => a - b);
    }
    let kept = 0;
    for (const other of found) if (other !== mover && this.#isInWay(mover, other)) found[kept++] = other;
    return this.#keep(kept);
  }

  #isInWay(mover: Entity, other: Entity): boolean {
    return this.#blocks?.(this.#world, mover, other) ?? true;
  }

  /** The first so many of `#found`. The list is never emptied, since V8 would then free its space. */
  #keep(count: number): EntityList {
    if (count === 0) return NOBODY;
    while (this.#found.length > count) this.#found.pop();
    return this.#found;
  }

  #catchUp(): void {
    const bodies = this.#world.query(Position, Collider);
    const drift = this.#copyPlaces(bodies);
    const movers = this.#movers;
    const { x: dx, y: dy } = this.#intent;
    let longestMove = 0;
    let moving = 0;
    for (let i = 0; i < movers.length; i++) {
      const move = Math.abs(dx[movers[i]]) + Math.abs(dy[movers[i]]);
      if (move > longestMove) longestMove = move;
      if (move > 0) moving++;
    }
    const widest = widestBody(this.#world, bodies);
    this.#widest = widest;
    if (bodies !== this.#bodies || drift + longestMove + widest > this.#radius) {
      const slack = Math.min(MOVES_OF_SLACK * longestMove, MOST_SLACK * this.#world.unitsPerTile);
      this.#drawCircles(bodies, widest + Math.max(slack, longestMove), moving >= bodies.length * MOST);
    }
    this.#isCurrent = true;
    for (const entity of this.#resolvedEarly) this.resolve(entity);
  }

  /** Notes where the bodies are, and returns the farthest that any is from the centre of its circle. */
  #copyPlaces(bodies: EntityList): number {
    const { x, y } = this.#position;
    const { x: copyX, y: copyY } = this;
    const centreX = this.#centreX;
    const centreY = this.#centreY;
    let drift = 0;
    for (let i = 0; i < bodies.length; i++) {
      const entity = bodies[i];
      copyX[entity] = x[entity];
      copyY[entity] = y[entity];
      const away = Math.abs(x[entity] - centreX[entity]) + Math.abs(y[entity] - centreY[entity]);
      if (away > drift) drift = away;
    }
    return drift;
  }

  #drawCircles(bodies: EntityList, radius: number, findsNeighbours: boolean): void {
    this.#index.build(bodies, this.x, this.y, radius);
    this.#bodies = bodies;
    this.#radius = radius;
    for (const entity of bodies) {
      this.#centreX[entity] = this.x[entity];
      this.#centreY[entity] = this.y[entity];
    }
    this.#knowsNeighbours = findsNeighbours;
    if (findsNeighbours) this.#neighbours.fill(bodies, this.#index.pairs());
  }
}
