import type { World } from '@tickloom/core';
import { settings } from './settings.ts';
import { spawnFlatulan, spawnPlayer } from './spawn.ts';
import { judge } from './systems/judge.ts';

export function setup(world: World): void {
  const { rows, columns, flatulans } = world.settings(settings);
  world.map.reset(columns, rows);
  const [start, ...elsewhere] = world.dice.shuffled(world.map.places());
  spawnPlayer(world, start);
  for (let count = 0; count < flatulans; count++) spawnFlatulan(world, world.dice.pick(elsewhere));
  judge.run(world);
}
