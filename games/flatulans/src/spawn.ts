import { Collider, Direction, type Entity, Health, Intent, Position, Walker, type World } from '@tickloom/core';
import type { Point } from '@tickloom/grid';
import { Flatulan, Player } from './components.ts';
import { PLAYER_HEALTH } from './settings.ts';

export function spawnPlayer(world: World, cell: Point): Entity {
  const health = Health.with({ current: PLAYER_HEALTH, max: PLAYER_HEALTH });
  return world.spawn(Player, health, Position.with(cell), Direction, Intent, Collider);
}

export function spawnFlatulan(world: World, cell: Point): Entity {
  return world.spawn(Flatulan, Walker, Position.with(cell), Direction, Intent, Collider);
}
