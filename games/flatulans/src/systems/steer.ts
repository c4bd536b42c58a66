import { defineSystem, Position, takeStep } from '@tickloom/core';
import { WAY_NAMES, WAYS } from '@tickloom/grid';
import { Player, Tally } from '../components.ts';
import { Stepped } from '../events.ts';
import { input } from '../input.ts';

/** Takes the player's step at once, so that the Flatulans see his new cell. He acts once: preaching rules out a step. */
export const steer = defineSystem('steer', (world) => {
  world.resource(Tally).turns++;
  const controls = world.input(input);
  const way = WAY_NAMES.find((name) => controls.has(name));
  if (!way || controls.has('preach')) return;

  const player = world.only(Player);
  const blocked = !takeStep(world, player, WAYS[way]);
  world.emit(Stepped, { ...world.get(player, Position), blocked });
});
