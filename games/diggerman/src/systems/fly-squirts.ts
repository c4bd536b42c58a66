import { Direction, defineSystem, locate, Position, takeStep, without } from '@tickloom/core';
import { onlyTilesBlock } from '../bodies.ts';
import { Leaving, Protester, Squirt } from '../components.ts';
import { Splashed } from '../events.ts';
import { hitProtester } from '../harm.ts';
import { SQUIRT_DAMAGE, TOUCH_RANGE } from '../settings.ts';

/** Each squirt soaks every protester near it, or else flies on while it can. */
export const flySquirts = defineSystem('flySquirts', (world) => {
  world.each([Squirt, Position, Direction], (squirt, place, way, entity) => {
    const soaked = locate(world, Protester, without(Leaving)).within(place, TOUCH_RANGE);
    for (const protester of soaked) hitProtester(world, protester, SQUIRT_DAMAGE, 'squirt');

    const isSpent = soaked.length > 0 || squirt.movesLeft === 0;
    if (isSpent || !takeStep(world, entity, way, { blocks: onlyTilesBlock })) {
      world.emit(Splashed, place);
      world.despawn(entity);
    } else squirt.movesLeft--;
  });
});
