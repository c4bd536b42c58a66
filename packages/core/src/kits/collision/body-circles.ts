import { CircleIndex } from '@tickloom/grid';
import { type Entity, type EntityList, Intent, Position, type ReadonlyWorld } from '../../kernel.ts';
import { Neighbours } from './neighbours.ts';

/** With at least this share of the bodies moving, one pass over all pairs is quicker than a search for each mover. */
const MOST = 0.25;
/** A circle leaves room for this many of the longest moves, unless that would take more than so many tiles. */
const MOVES_OF_SLACK = 8;
const MOST_SLACK = 0.5;

/**
 * Indexes each body as a circle that holds it after any move of a run of `collision`. The circles have some slack, so
 * that they serve later runs too, until a body could leave its own. They only ever add candidates, so no outcome depends
 * on when they were drawn.
 */
export class BodyCircles {
  /** Whose circles touch each one's own. */
  readonly neighbours = new Neighbours();
  readonly #world: ReadonlyWorld;
  readonly #index = new CircleIndex();
  readonly #found: Entity[] = [];
  /** Whose circles they are, their centres by entity, and the radius of all. */
  #bodies: EntityList = [];
  #centreX: Float64Array = new Float64Array(0);
  #centreY: Float64Array = new Float64Array(0);
  #radius = 0;
  #knowsNeighbours = false;

  constructor(world: ReadonlyWorld) {
    this.#world = world;
  }

  /** Draws the circles afresh if they might not last the run. `widest` is the farthest that any body extends. */
  mend(bodies: EntityList, movers: EntityList, widest: number): void {
    const { x: dx, y: dy } = this.#world.store(Intent);
    let longestMove = 0;
    let moving = 0;
    for (let i = 0; i < movers.length; i++) {
      const move = Math.abs(dx[movers[i]]) + Math.abs(dy[movers[i]]);
      if (move > longestMove) longestMove = move;
      if (move > 0) moving++;
    }
    if (bodies === this.#bodies && this.#drift() + longestMove + widest <= this.#radius) return;
    const slack = Math.min(MOVES_OF_SLACK * longestMove, MOST_SLACK * this.#world.unitsPerTile);
    this.#draw(bodies, widest + Math.max(slack, longestMove), moving >= bodies.length * MOST);
  }

  /** Whether all that is within reach of a point lies in a body's circle, and so can hold only its `neighbours`. */
  neighboursSuffice(body: Entity, x: number, y: number, reach: number): boolean {
    const away = Math.abs(x - this.#centreX[body]) + Math.abs(y - this.#centreY[body]);
    return this.#knowsNeighbours && away + reach <= this.#radius;
  }

  /** Those whose circles come within reach of a point, ascending. The list is reused by the next call. */
  within(x: number, y: number, reach: number): EntityList {
    return this.#index.within(x, y, reach, this.#found);
  }

  /** The farthest that any body is from the centre of its circle. */
  #drift(): number {
    const { x, y } = this.#world.store(Position);
    const bodies = this.#bodies;
    const centreX = this.#centreX;
    const centreY = this.#centreY;
    let drift = 0;
    for (let i = 0; i < bodies.length; i++) {
      const entity = bodies[i];
      const away = Math.abs(x[entity] - centreX[entity]) + Math.abs(y[entity] - centreY[entity]);
      if (away > drift) drift = away;
    }
    return drift;
  }

  #draw(bodies: EntityList, radius: number, findsNeighbours: boolean): void {
    const { x, y } = this.#world.store(Position);
    this.#index.build(bodies, x, y, radius);
    this.#bodies = bodies;
    this.#radius = radius;
    this.#centreX = copyRows(x, bodies, this.#centreX);
    this.#centreY = copyRows(y, bodies, this.#centreY);
    this.#knowsNeighbours = findsNeighbours;
    if (findsNeighbours) this.neighbours.fill(bodies, this.#index.pairs());
  }
}

/** Copies the rows of some entities into a buffer, or into a new one if that is too short, and returns it. */
export function copyRows(from: ArrayLike<number>, entities: EntityList, buffer: Float64Array): Float64Array {
  const end = (entities.at(-1) ?? 0) + 1;
  const to = buffer.length >= end ? buffer : new Float64Array(2 * end);
  for (let i = 0; i < entities.length; i++) to[entities[i]] = from[entities[i]];
  return to;
}
