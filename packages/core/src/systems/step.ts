import type { Point } from '@tickloom/grid';
import { Direction, Intent } from '../components/motion.ts';
import type { Entity } from '../state/entities.ts';
import type { World } from '../world/world.ts';

/** Writes the `Intent` to go one tile along a way such as `WAYS.up`, and turns the entity's `Direction` to it. */
export function intendStep(world: World, entity: Entity, way: Point): void {
  const intent = world.get(entity, Intent);
  face(world, entity, way);
  intent.x = way.x * world.unitsPerTile;
  intent.y = way.y * world.unitsPerTile;
}

/** Turns an entity's `Direction`. */
export function face(world: World, entity: Entity, way: Point): void {
  if (!Number.isFinite(way.x) || !Number.isFinite(way.y)) {
    throw new RangeError(`Entity ${entity} cannot face ${way.x},${way.y}. A way needs finite coordinates.`);
  }
  const direction = world.get(entity, Direction);
  direction.x = way.x;
  direction.y = way.y;
}
