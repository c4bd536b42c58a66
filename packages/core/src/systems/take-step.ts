import type { Point } from '@tickloom/grid';
import { Intent } from '../components/motion.ts';
import type { Entity } from '../state/entities.ts';
import type { World } from '../world/world.ts';
import { type CollisionOptions, collide } from './collision/collision.ts';
import { move } from './movement.ts';
import type { SystemOptions } from './selection.ts';
import { intendStep } from './step.ts';

/**
 * `intendStep`, `collide` and `move` in one, for a step that the rest of the tick must already see. Returns whether the
 * entity moved. If not, it has still turned, and its `Collider` says what stopped it.
 */
export function takeStep(
  world: World,
  entity: Entity,
  way: Point,
  options?: Omit<CollisionOptions, keyof SystemOptions>,
): boolean {
  intendStep(world, entity, way);
  collide(world, entity, options);
  const { x, y } = world.get(entity, Intent);
  move(world, entity);
  return x !== 0 || y !== 0;
}
