import { defineSystem, type Entity, Speed, type World } from '@tickloom/core';
import { Chaser, Emerging, Ghost, InMaze, Level } from '../components.ts';
import { SPEED } from '../settings.ts';

/** Gives everyone this tick's speed. */
export const pace = defineSystem('pace', (world) => {
  const { countdown, daze } = world.resource(Level);
  if (countdown > 0) return;
  const speed = world.store(Speed).value;
  const { power } = world.store(InMaze);
  for (const pacman of world.query(InMaze)) speed[pacman] = power[pacman] > 0 ? SPEED.powered : SPEED.pacman;
  for (const ghost of world.query(Ghost)) speed[ghost] = daze > 0 ? SPEED.dazed : speedOf(world, ghost);
});

function speedOf(world: World, ghost: Entity): number {
  if (world.has(ghost, Emerging)) return SPEED.emerging;
  if (!world.has(ghost, Chaser)) return SPEED.signaler;
  const isHunting = world.store(Chaser).hunt[ghost] > 0;
  if (isHunting) return world.get(ghost, Ghost).sees === undefined ? SPEED.hunting : SPEED.charging;
  return world.get(ghost, Chaser).isOnFirstTrip ? SPEED.firstTrip : SPEED.roaming;
}
