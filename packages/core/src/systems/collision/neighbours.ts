import type { Entity } from '../../state/entities.ts';
import type { EntityList } from '../../state/membership.ts';

/** Each entity's partners in a list of pairs, ascending. They are the part of `all` from its `start` to its `end`. */
export class Neighbours {
  readonly start: Int32Array;
  readonly end: Int32Array;
  readonly all: Entity[] = [];

  constructor(capacity: number) {
    this.start = new Int32Array(capacity + 1);
    this.end = new Int32Array(capacity + 1);
  }

  /** `pairs` is a, b, a, b... with a < b, sorted by a and then b. That order is what leaves each list ascending. */
  fill(entities: EntityList, pairs: ArrayLike<Entity>): void {
    const { start, end, all } = this;
    while (all.length < pairs.length) all.push(0);
    for (const entity of entities) end[entity] = 0;
    for (let i = 0; i < pairs.length; i++) end[pairs[i]]++;
    let total = 0;
    for (const entity of entities) {
      start[entity] = total;
      total += end[entity];
      end[entity] = start[entity];
    }
    for (let i = 0; i < pairs.length; i++) all[end[pairs[i]]++] = pairs[i ^ 1];
  }
}
