import { Collider, type Invariants, Position } from '@tickloom/core';
import { count } from './belongings.ts';
import { Hero } from './components.ts';

/** `npm run playtest` checks these after every tick. */
export const invariants: Invariants = {
  'No one stands in a wall': (world) =>
    world.query(Collider).every((body) => {
      const { x, y } = world.get(body, Position);
      return world.map.isOpen(x, y);
    }),
  'The hero is never in debt': (world) => count(world, 'coin') >= 0,
  'The hero wields only what is in the bag'(world): boolean {
    const { weapon } = world.get(world.only(Hero), Hero);
    return weapon === 'fists' || count(world, weapon) > 0;
  },
};
