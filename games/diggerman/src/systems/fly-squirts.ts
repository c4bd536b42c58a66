import { Direction, defineSystem, intendStep, locate, move, Position, without } from '@tickloom/core';
import { Leaving, Protester, Squirt } from '../components.ts';
import { Splashed } from '../events.ts';
import { hitProtester } from '../harm.ts';
import { BODY_SIZE, SQUIRT_DAMAGE, TOUCH_RANGE } from '../settings.ts';
import { ahead } from '../terrain.ts';

/** Each squirt soaks every protester near it, or else flies on while it can. */
export const flySquirts = defineSystem('flySquirts', (world) => {
  for (const entity of world.query(Squirt)) {
    const squirt = world.get(entity, Squirt);
    const place = world.get(entity, Position);
    const soaked = locate(world, Protester, without(Leaving)).within(place, TOUCH_RANGE);
    for (const protester of soaked) hitProtester(world, protester, SQUIRT_DAMAGE, 'squirt');

    const next = ahead(world, entity, 1);
    if (soaked.length > 0 || squirt.movesLeft === 0 || !world.map.fits(next.x, next.y, BODY_SIZE)) {
      world.emit(Splashed, place);
      world.despawn(entity);
    } else {
      squirt.movesLeft--;
      intendStep(world, entity, world.get(entity, Direction));
      move(world, entity);
    }
  }
});
