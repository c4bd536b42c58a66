import { Collider, Direction, type Entity, PlayerControlled, Position, type World } from '@tickloom/core';
import type { Point } from '@tickloom/grid';
import { Penguin } from './components.ts';
import { BUILD } from './settings.ts';

/** Stands a player's penguin at a place, facing its rival's side. */
export function spawnPenguin(world: World, player: number, place: Point): Entity {
  const facing = Direction.with({ x: player === 0 ? 1 : -1 });
  const body = Collider.with({ radius: BUILD.lean.radius });
  return world.spawn(Penguin, PlayerControlled.with({ player }), Position.with(place), facing, body);
}
