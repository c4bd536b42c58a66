import { type Invariants, Position, without } from '@tickloom/core';
import { Penguin, Round, Swimming } from './components.ts';
import { groundAt, TILES } from './floe.ts';
import { settings } from './settings.ts';

/** What `npm run playtest` checks after every tick. */
export const invariants: Invariants = {
  'No one stands on water during a bout': (world) =>
    world.resource(Round).phase !== 'bout' ||
    world
      .query(Penguin, without(Swimming))
      .every((penguin) => groundAt(world, world.get(penguin, Position)) !== TILES.water),
  'No one wins more rounds than the match has': (world) =>
    world.query(Penguin).every((penguin) => world.get(penguin, Penguin).wins <= world.settings(settings).rounds),
};
