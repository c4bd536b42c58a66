import type { Point } from '@tickloom/grid';
import { Intent, Position } from '../components/motion.ts';
import type { Entity } from '../state/entities.ts';
import type { ReadonlyWorld, World } from '../world/world.ts';
import { BodyCells } from './collision/body-cells.ts';
import { type CollisionOptions, checkMove, collide, trimOne } from './collision/collision.ts';
import { move } from './movement.ts';
import type { SystemOptions } from './selection.ts';
import { intendStep } from './step.ts';

/**
 * `intendStep`, `collide` and `move` in one, for a step that the rest of the tick must already see. Returns whether the
 * entity moved. If not, it has still turned, and its `Collider` says what stopped it. Each call looks at every body,
 * since any may have been moved by hand; for a crowd, use `stepper`.
 */
export function takeStep(
  world: World,
  entity: Entity,
  way: Point,
  options?: Omit<CollisionOptions, keyof SystemOptions>,
): boolean {
  beginStep(world, entity, way);
  collide(world, entity, options);
  return finishStep(world, entity);
}

const createBodyCells = (world: ReadonlyWorld): BodyCells => new BodyCells(world);

/**
 * Indexes the bodies once, and returns a `takeStep` that then looks only at those nearby. It follows its own steps, and
 * bodies that come and go. Call `stepper` again in each system, and after moving or resizing a body in any other way.
 */
export function stepper(
  world: World,
  options: Omit<CollisionOptions, keyof SystemOptions> = {},
): (entity: Entity, way: Point) => boolean {
  const { tick } = world;
  const bodies = world.cache(createBodyCells);
  bodies.build();
  return (entity, way) => {
    if (world.tick !== tick) throw new TypeError(`This stepper was made in tick ${tick}. Make one in each tick.`);
    beginStep(world, entity, way);
    trimOne(world, entity, bodies, options);
    const hasMoved = finishStep(world, entity);
    if (hasMoved) bodies.refile(entity);
    return hasMoved;
  };
}

function beginStep(world: World, entity: Entity, way: Point): void {
  if (!world.has(entity, Position)) throw new RangeError(`Entity ${entity} has no Position. It cannot take a step.`);
  checkMove(world, entity, way.x * world.unitsPerTile, way.y * world.unitsPerTile);
  intendStep(world, entity, way);
}

function finishStep(world: World, entity: Entity): boolean {
  const { x, y } = world.get(entity, Intent);
  move(world, entity);
  return x !== 0 || y !== 0;
}
