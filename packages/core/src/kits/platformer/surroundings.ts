import { type Entity, Position, type ReadonlyWorld } from '../../kernel.ts';
import type { Box } from './box.ts';
import { Body, Platform } from './components.ts';
import { TILE, TILE_SHIFT } from './fixed-point.ts';
import type { Physics } from './physics.ts';
import { SHAPES } from './tile-shapes.ts';

/** A body's box, in scratch space that the next call reuses. */
export function boxOf(world: ReadonlyWorld, { mover, scale }: Physics, entity: Entity): Box {
  const { x, y } = world.get(entity, Position);
  const { width, height } = world.get(entity, Body);
  return mover.box.place(scale, x, y, width, height);
}

export function touches(world: ReadonlyWorld, physics: Physics, entity: Entity, kind: number): boolean {
  const { left, top, right, bottom } = boxOf(world, physics, entity);
  for (let row = top >> TILE_SHIFT; row << TILE_SHIFT < bottom; row++) {
    for (let column = left >> TILE_SHIFT; column << TILE_SHIFT < right; column++) {
      if (physics.terrain.kindAt(column, row) === kind) return true;
    }
  }
  return false;
}

export function isAtLedge(world: ReadonlyWorld, physics: Physics, entity: Entity, way: number): boolean {
  const { grounded, platform, slope } = world.get(entity, Body);
  if (!grounded) return false;
  const { left, right, bottom } = boxOf(world, physics, entity);
  const { terrain, scale } = physics;
  const ahead = way > 0 ? right : left - 1;
  if (platform !== undefined && world.has(platform, Platform)) {
    const offset = ahead - scale.coordinate(world.get(platform, Position).x);
    if (Math.abs(offset) < scale.half(world.get(platform, Platform).width)) return false;
  }
  // Going down a slope, the box rests on its rear corner, and the ground at its front is up to its width lower.
  const drop = slope * way < 0 ? Math.min(right - left, TILE) : 0;
  const column = ahead >> TILE_SHIFT;
  for (let row = bottom >> TILE_SHIFT; row << TILE_SHIFT <= bottom + drop; row++) {
    if (terrain.shapeAt(column, row) !== SHAPES.open) return false;
  }
  return true;
}
