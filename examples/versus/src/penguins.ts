import { Direction, type Entity, Position, type ReadonlyWorld, type World } from '@tickloom/core';
import type { Point } from '@tickloom/grid';
import { Condition, Penguin, Swimming, Velocity } from './components.ts';
import { BUILD } from './settings.ts';

/** Both penguins, by seat. */
export function penguinsOf(world: ReadonlyWorld): Entity[] {
  return [...world.query(Penguin)].sort((a, b) => world.get(a, Penguin).seat - world.get(b, Penguin).seat);
}

export function buildOf(world: ReadonlyWorld, penguin: Entity): { radius: number; mass: number } {
  return world.get(penguin, Condition).fed > 0 ? BUILD.fed : BUILD.lean;
}

/** Stands a penguin at a place, rested and facing its rival's side. */
export function stand(world: World, penguin: Entity, place: Point): void {
  const facing = Direction.with({ x: world.get(penguin, Penguin).seat === 0 ? 1 : -1, y: 0 });
  world.remove(penguin, Swimming);
  world.add(penguin, Position.with(place), facing, Velocity, Condition);
}
