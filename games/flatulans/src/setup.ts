import type { World } from '@tickloom/core';
import { Seat, ToAct } from './components.ts';
import { settings } from './settings.ts';
import { spawnFlatulan, spawnPlayer } from './spawn.ts';
import { judge } from './systems/judge.ts';

export function setup(world: World): void {
  const { rows, columns, flatulans, players } = world.settings(settings);
  world.map.reset(columns, rows);
  const cells = world.dice.shuffled(world.map.places());
  const preachers = cells.slice(0, players).map((cell) => spawnPlayer(world, cell));
  // A lone preacher gets neither component, so that recordings of version 1 keep their hashes.
  if (preachers.length > 1) {
    for (const [player, preacher] of preachers.entries()) world.add(preacher, Seat.with({ player }));
    world.add(preachers[0], ToAct);
  }
  const elsewhere = cells.slice(players);
  for (let count = 0; count < flatulans * players; count++) spawnFlatulan(world, world.dice.pick(elsewhere));
  judge.run(world);
}
