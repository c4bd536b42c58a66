import { Collider, type Invariants, PathFollower, tileOf } from '@tickloom/core';
import { INSIDE, Master, Out, Player, Traps } from './components.ts';
import { settings } from './settings.ts';

/** What holds after every tick. `tickloom playtest` checks it. */
export const invariants: Invariants = {
  'No one stands in a wall or in furniture': (world) =>
    world.query(Collider).every((body) => {
      const { x, y } = tileOf(world, body);
      return world.map.isOpen(x, y);
    }),
  'Stamina stays within its bounds': (world) =>
    world.query(Player).every((player) => {
      const { stamina } = world.get(player, Player);
      return stamina >= 0 && stamina <= world.settings(settings).stamina;
    }),
  'No one owes a trap': (world) => world.query(Player).every((player) => Traps.count(world, player) >= 0),
  'The master never dies': (world) => world.query(Master).length === 1,
  'Zombies chase only players': (world) =>
    world.query(PathFollower).every((zombie) => {
      const { target } = world.get(zombie, PathFollower);
      return target === undefined || world.has(target, Player);
    }),
  'Whoever is out has no body in the house': (world) => world.query(Out, Collider).length === 0,
  'The game goes on only while someone is inside': (world) =>
    world.status !== 'playing' || world.query(...INSIDE).length > 0,
};
