import { defineSystem, face, Position, playerOf, takeStep } from '@tickloom/core';
import { WAY_NAMES, WAYS } from '@tickloom/grid';
import { Stepped } from '../events.ts';
import { input } from '../input.ts';
import { STANDING } from '../party.ts';
import { STEP_TICKS } from '../settings.ts';

/** Turning takes no time. The step is made at once, so that his other actions in this tick start from the new cell. */
export const steer = defineSystem('steer', (world) => {
  world.each(STANDING, (hero, player) => {
    const controls = world.input(input, playerOf(world, player));
    const way = WAY_NAMES.find((name) => controls.has(name));
    if (!way) return;
    face(world, player, WAYS[way]);
    if (hero.stepWait > 0 || !takeStep(world, player, WAYS[way])) return;
    hero.stepWait = STEP_TICKS;
    world.emit(Stepped, world.get(player, Position));
  });
});
