import { defineSystem, Position } from '@tickloom/core';
import levels from '../../levels/world.ldtk';
import { Hero } from '../components.ts';
import { resume } from '../hero.ts';
import { levelNumber, places, startLevel } from '../places.ts';

/** Once the hero has winced, they are back at their lantern. Once they have cheered, the next level begins. */
export const carryOn = defineSystem('carryOn', (world) => {
  const hero = world.only(Hero);
  const { state, wait, lantern } = world.get(hero, Hero);
  if (state === 'playing' || wait > 0) return;

  if (state === 'hurt') {
    const at = lantern === undefined ? 'Start' : world.get(lantern, Position);
    places.enter(world, places.current(world).name, { at });
    resume(world, hero);
  } else if (levelNumber(world) < levels.length) {
    startLevel(world, levelNumber(world) + 1);
    resume(world, hero);
  } else world.end('won', 'You reached the summit.');
});
