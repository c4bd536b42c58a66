import { Collider, Health, type Invariants, occupancy, Position } from '@tickloom/core';
import { Bag } from './bag.ts';
import { Creature, Player } from './components.ts';
import { LOOT_KINDS } from './kinds.ts';
import { STANDING } from './party.ts';

/** What holds after every tick. `tickloom playtest` checks it. */
export const invariants: Invariants = {
  'Each thing has a cell of the map to itself': (world) => {
    const cells = occupancy(world);
    const { x, y } = world.store(Position);
    return world.query(Collider).every((thing) => cells.at(x[thing], y[thing]) === thing);
  },
  'A creature without life is gone': (world) =>
    world.query(Creature).every((creature) => world.get(creature, Health).current > 0),
  'No one plays on below 0 life': (world) =>
    world.status !== 'playing' || world.query(...STANDING).every((player) => world.get(player, Health).current >= 0),
  'The game goes on only while someone stands': (world) =>
    world.status !== 'playing' || world.query(...STANDING).length > 0,
  'No bag owes anything': (world) =>
    world.query(Player).every((player) => LOOT_KINDS.every((kind) => Bag[kind].count(world, player) >= 0)),
};
