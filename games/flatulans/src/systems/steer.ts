import { defineSystem, Position, takeStep } from '@tickloom/core';
import { WAY_NAMES, WAYS } from '@tickloom/grid';
import { Stepped } from '../events.ts';
import { input } from '../input.ts';
import { moverOf, turn } from '../preachers.ts';

/** Takes the player's step at once, so that the Flatulans see his new cell. He acts once: preaching rules out a step. */
export const steer = defineSystem('steer', (world) => {
  const controls = world.input(input, turn(world));
  const way = WAY_NAMES.find((name) => controls.has(name));
  if (!way || controls.has('preach')) return;

  const player = moverOf(world);
  const blocked = !takeStep(world, player, WAYS[way]);
  world.emit(Stepped, { ...world.get(player, Position), blocked });
});
