import { collide, defineSystem, Intent, intendStep, move, Position } from '@tickloom/core';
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
  intendStep(world, player, WAYS[way]);
  collide(world, player);
  const { x, y } = world.get(player, Intent);
  move(world, player);
  world.emit(Stepped, { ...world.get(player, Position), blocked: x === 0 && y === 0 });
});
