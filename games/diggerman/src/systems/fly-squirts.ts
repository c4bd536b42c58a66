import { Direction, defineSystem, locate, Position, takeStep, without } from '@tickloom/core';
import { onlyTilesBlock } from '../bodies.ts';
import { Leaving, Protester, Squirt } from '../components.ts';
import { Splashed } from '../events.ts';
import { hitProtester } from '../harm.ts';
import { SQUIRT_DAMAGE, TOUCH_RANGE } from '../settings.ts';

/** Each squirt soaks every protester near it, or else flies on while it can. */
export const flySquirts = defineSystem('flySquirts', (world) => {
  for (const entity of world.query(Squirt)) {
    const squirt = world.get(entity, Squirt);
    const place = world.get(entity, Position);
    const soaked = locate(world, Protester, without(Leaving)).within(place, TOUCH_RANGE);
    for (const protester of soaked) hitProtester(world, protester, SQUIRT_DAMAGE, 'squirt');

    const isSpent = soaked.length > 0 || squirt.movesLeft === 0;
    if (isSpent || !takeStep(world, entity, world.get(entity, Direction), { blocks: onlyTilesBlock })) {
      world.emit(Splashed, place);
      world.despawn(entity);
    } else squirt.movesLeft--;
  }
});
