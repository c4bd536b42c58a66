import { Collider, Direction, type Entity, Health, Intent, Position, Walker, type World } from '@tickloom/core';
import type { Point } from '@tickloom/grid';
import { Flatulan, Player } from './components.ts';
import { PLAYER_HEALTH, settings } from './settings.ts';
import { judge } from './systems/judge.ts';

export function setup(world: World): void {
  const { rows, columns, flatulans } = world.settings(settings);
  world.map.reset(columns, rows);
  const [start, ...elsewhere] = world.dice.shuffled(world.map.places());
  spawnPlayer(world, start);
  for (let count = 0; count < flatulans; count++) spawnFlatulan(world, world.dice.pick(elsewhere));
  judge.run(world);
}

export function spawnPlayer(world: World, cell: Point): Entity {
  const health = Health.with({ current: PLAYER_HEALTH, max: PLAYER_HEALTH });
  return world.spawn(Player, health, Position.with(cell), Direction, Intent, Collider);
}

export function spawnFlatulan(world: World, cell: Point): Entity {
  return world.spawn(Flatulan, Walker, Position.with(cell), Direction, Intent, Collider);
}
