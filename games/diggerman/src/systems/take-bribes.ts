import { defineSystem, locate, Position, without } from '@tickloom/core';
import { Bribe, Career, Leaving, Protester } from '../components.ts';
import { Bribed } from '../events.ts';
import { holdUp, sendHome } from '../harm.ts';
import { PROTESTERS, TOUCH_RANGE } from '../settings.ts';

/** Gives each bribe to one protester near it. A regular goes home with it, and a hardcore one stops to stare. */
export const takeBribes = defineSystem('takeBribes', (world) => {
  for (const bribe of world.query(Bribe)) {
    const taker = locate(world, Protester, without(Leaving)).within(world.get(bribe, Position), TOUCH_RANGE).at(0);
    if (taker === undefined) continue;
    const { kind } = world.get(taker, Protester);
    const points = PROTESTERS[kind].points.bribe;
    world.resource(Career).score += points;
    if (kind === 'regular') sendHome(world, taker);
    else holdUp(world, taker, 'staring');
    world.emit(Bribed, { ...world.get(taker, Position), points });
    world.despawn(bribe);
  }
});
