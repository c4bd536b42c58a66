import { PlayerControlled, Position, type World } from '@tickloom/core';
import { Flatulan, Player, ToAct } from './components.ts';
import { settings } from './settings.ts';
import { judge } from './systems/judge.ts';

export function setup(world: World): void {
  const { rows, columns, flatulans, players } = world.settings(settings);
  world.map.reset(columns, rows);
  const cells = world.dice.shuffled(world.map.places());
  const [first] = cells
    .slice(0, players)
    .map((cell, player) => world.spawn(Player, PlayerControlled.with({ player }), Position.with(cell)));
  world.add(first, ToAct);
  const elsewhere = cells.slice(players);
  for (let count = 0; count < flatulans * players; count++) {
    world.spawn(Flatulan, Position.with(world.dice.pick(elsewhere)));
  }
  judge.run(world);
}
