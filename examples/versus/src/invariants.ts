import { type Invariants, Position, without } from '@tickloom/core';
import { Match, Penguin, Swimming } from './components.ts';
import { groundAt, TILES } from './floe.ts';
import { settings } from './settings.ts';

/** What `npm run playtest` checks after every tick. */
export const invariants: Invariants = {
  'No one stands on water': (world) =>
    world
      .query(Penguin, without(Swimming))
      .every((penguin) => groundAt(world, world.get(penguin, Position)) !== TILES.water),
  'No one wins more rounds than the match has': (world) =>
    Math.max(...world.resource(Match).wins) <= world.settings(settings).rounds,
};
