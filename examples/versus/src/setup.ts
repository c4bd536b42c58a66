import type { World } from '@tickloom/core';
import { Penguin } from './components.ts';
import { freeze, MIDDLE } from './floe.ts';
import { penguinsOf, stand } from './penguins.ts';
import { NAMES } from './settings.ts';

/** In tiles from the middle. */
const STARTS = [-4, 4];

export function setup(world: World): void {
  for (const seat of NAMES.keys()) world.spawn(Penguin.with({ seat }));
  startRound(world);
}

/** A new floe and a new countdown. Only the penguins, and so their wins, are kept. */
export function startRound(world: World): void {
  world.clear({ keep: [Penguin] });
  freeze(world);
  for (const [seat, penguin] of penguinsOf(world).entries()) {
    stand(world, penguin, { x: MIDDLE.x + STARTS[seat], y: MIDDLE.y });
  }
}
