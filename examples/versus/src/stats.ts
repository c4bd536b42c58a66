import type { ReadonlyWorld } from '@tickloom/core';
import { Penguin } from './components.ts';
import { penguinsOf } from './penguins.ts';

/** The rounds that each penguin has won. */
export function stats(world: ReadonlyWorld): { red: number; gold: number } {
  const [red, gold] = penguinsOf(world).map((penguin) => world.get(penguin, Penguin).wins);
  return { red, gold };
}
