import { Body, type Invariants, PlayerControlled } from '@tickloom/core';
import { Hero } from './components.ts';

/** What `tickloom playtest` checks after every tick. */
export const invariants: Invariants = {
  'No one is stuck in a wall': (world) => world.query(Body).every((body) => !world.get(body, Body).crushed),
  'Only a hero who is playing can be steered': (world) => {
    const hero = world.only(Hero);
    return world.has(hero, PlayerControlled) === (world.get(hero, Hero).state === 'playing');
  },
};
