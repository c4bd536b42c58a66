import { CircleIndex, type Point } from '@tickloom/grid';
import { Collider, Position } from '../components/motion.ts';
import type { Term } from '../state/declarations.ts';
import type { Entity } from '../state/entities.ts';
import type { EntityList } from '../state/membership.ts';
import type { ReadonlyWorld } from '../world/world.ts';

/** An index of where some entities were when `locate` was called. Answers are in ascending order. */
export interface Whereabouts {
  /** Those whose `Position` is at most a straight-line distance away, in units. */
  within(point: Point, reach: number): Entity[];
  /** The others whose `Collider` overlaps this entity's: as discs if it has a radius, and else as squares of cells. */
  overlapping(entity: Entity): Entity[];
}

const createIndexes = (): WeakMap<EntityList, CircleIndex> => new WeakMap();

/** Indexes the entities that have a `Position` and match the terms. Call it again once they have moved. */
export function locate(world: ReadonlyWorld, ...terms: readonly Term[]): Whereabouts {
  const entities = world.query(Position, ...terms);
  const indexes = world.cache(createIndexes);
  const index = indexes.get(entities) ?? new CircleIndex();
  indexes.set(entities, index);
  const { x, y } = world.store(Position);
  index.build(entities, x, y);
  let widest: number | undefined;

  return {
    within: (point, reach) => index.within(point.x, point.y, reach),
    overlapping(entity): Entity[] {
      const { size, radius } = world.store(Collider);
      const { unitsPerTile } = world;
      widest ??= widestBody(world, entities);
      const overlaps = (other: Entity): boolean => {
        const dx = x[other] - x[entity];
        const dy = y[other] - y[entity];
        const gap = radius[entity] + radius[other];
        if (radius[entity] > 0) return dx * dx + dy * dy < gap * gap;
        return squaresOverlap(dx / unitsPerTile, dy / unitsPerTile, size[entity], size[other]);
      };
      return index
        .within(x[entity], y[entity], widest + widestBody(world, [entity]))
        .filter((other) => other !== entity && world.has(other, Collider) && overlaps(other));
    },
  };
}

/** Whether a square at the origin overlaps another one that is `dx, dy` tiles from it. */
export function squaresOverlap(dx: number, dy: number, size: number, otherSize: number): boolean {
  return dx < size && dy < size && -dx < otherSize && -dy < otherSize;
}

/** The farthest that any of these bodies extends from its `Position`, in units. */
export function widestBody(world: ReadonlyWorld, entities: EntityList): number {
  const { size, radius } = world.store(Collider);
  const diagonal = world.unitsPerTile * Math.SQRT2;
  let widest = 0;
  for (let i = 0; i < entities.length; i++) {
    const entity = entities[i];
    const extent = radius[entity] > 0 ? radius[entity] : (size[entity] - 0.5) * diagonal;
    if (extent > widest) widest = extent;
  }
  return widest;
}
