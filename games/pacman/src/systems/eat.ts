import { defineSystem, PlayerControlled, tileOf } from '@tickloom/core';
import { Food, InMaze, Pacman } from '../components.ts';
import { Ate, PortalsOpened } from '../events.ts';
import { FOOD } from '../maps/legend.ts';
import { POINTS, POWER_TICKS } from '../settings.ts';
import { foodLeft } from '../situation.ts';

export const eat = defineSystem('eat', (world) => {
  const food = world.resource(Food);
  world.each([Pacman, PlayerControlled, InMaze], (eater, { player }, inMaze, pacman) => {
    const { x, y } = tileOf(world, pacman);
    const meal = food.grid.get(x, y);
    if (meal === FOOD.none) return;

    const isPowerUp = meal === FOOD.powerUp;
    food.grid.set(x, y, FOOD.none);
    food[isPowerUp ? 'powerUps' : 'dots']--;
    eater.score += isPowerUp ? POINTS.powerUp : POINTS.dot;
    if (isPowerUp) inMaze.power = POWER_TICKS;
    world.emit(Ate, { x, y, player, isPowerUp });
    if (foodLeft(world) === 0) world.emit(PortalsOpened, {});
  });
});
