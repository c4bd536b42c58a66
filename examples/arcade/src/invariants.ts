import { Health, type Invariants, PathFollower, Position, tileOf, Walker } from '@tickloom/core';
import { Firefly, Keeper, Moth } from './components.ts';
import { HEARTS, settings } from './settings.ts';

/** What must be true after every tick. `npm run playtest` looks for a way to make one false. */
export const invariants: Invariants = {
  'Nothing is inside a hedge': (world) =>
    world.query(Position).every((entity) => {
      const { x, y } = tileOf(world, entity);
      return world.map.isOpen(x, y);
    }),
  'Every firefly is either free or caught': (world) =>
    world.query(Firefly).length + world.get(world.only(Keeper), Keeper).caught === world.settings(settings).fireflies,
  'The keeper has from no hearts to all of them': (world) => {
    const { current } = world.get(world.only(Keeper), Health);
    return current >= 0 && current <= HEARTS;
  },
  'A moth either hunts or wanders': (world) =>
    world.query(Moth).every((moth) => world.has(moth, PathFollower) !== world.has(moth, Walker)),
};
