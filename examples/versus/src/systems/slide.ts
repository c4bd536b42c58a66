import { defineSystem, Position } from '@tickloom/core';
import { Swimming, Velocity } from '../components.ts';
import { GLIDE } from '../settings.ts';

/** Nothing blocks on a floe, so this moves the penguins without core's `collision`. */
export const slide = defineSystem('slide', (world) => {
  world.each([Position, Velocity], (place, velocity, penguin) => {
    place.x += velocity.x;
    place.y += velocity.y;
    const kept = world.has(penguin, Swimming) ? GLIDE.water : GLIDE.ice;
    velocity.x *= kept;
    velocity.y *= kept;
  });
});
