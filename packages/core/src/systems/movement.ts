import { Intent, Position } from '../components/motion.ts';
import { defineSystem, type System } from '../game/system.ts';
import { wrapped } from '../space/tiles.ts';
import type { Entity } from '../state/entities.ts';
import type { EntityList } from '../state/membership.ts';
import type { World } from '../world/world.ts';
import { componentsOf, type SystemOptions } from './selection.ts';

/** Adds each `Intent` to its `Position` and clears it. On a map that wraps, so does the position. */
export function movement({ name = 'movement', among = [] }: SystemOptions = {}): System {
  return defineSystem(name, (world) => moveAll(world, world.query(Position, Intent, ...among)), {
    uses: [Position, Intent, ...componentsOf(among)],
  });
}

/** What `movement` does, for one entity, now. Like it, this passes over one that lacks a `Position` or an `Intent`. */
export function move(world: World, entity: Entity): void {
  if (world.has(entity, Position) && world.has(entity, Intent)) moveAll(world, [entity]);
}

function moveAll(world: World, entities: EntityList): void {
  const { x, y } = world.store(Position);
  const { x: dx, y: dy } = world.store(Intent);
  const { width, height, wrap } = world.map;
  for (let i = 0; i < entities.length; i++) {
    const entity = entities[i];
    x[entity] += dx[entity];
    y[entity] += dy[entity];
    dx[entity] = 0;
    dy[entity] = 0;
    if (!wrap) continue;
    x[entity] = wrapped(world, x[entity], width);
    y[entity] = wrapped(world, y[entity], height);
  }
}
