import { drawText, Position, type ReadonlyWorld } from '@tickloom/core';
import { Player } from './components.ts';
import { countCrowds } from './crowds.ts';

const CROWD_MARKS = '.F23456789';

export function text(world: ReadonlyWorld): string {
  const player = world.get(world.only(Player), Position);
  return drawText(countCrowds(world), (crowd) => CROWD_MARKS[Math.min(crowd, 9)], [[player, '@']]);
}
