import {
  Body,
  defineComponent,
  defineGame,
  defineSystem,
  type Game,
  Position,
  platformer,
  Velocity,
} from '@tickloom/core';
import { type Course, MOTION, SIDE } from './course.ts';

const TICKS_PER_SECOND = 60;

const Runner = defineComponent('Runner', { way: 1 });

/** A box that meets a wall turns round, with a jump if it is on the ground. */
const run = defineSystem('run', (world) => {
  world.each([Runner, Body, Velocity], (runner, body, velocity) => {
    if (body.hitX !== 0) {
      runner.way = -body.hitX;
      if (body.grounded) velocity.y = -MOTION.jump / TICKS_PER_SECOND;
    }
    velocity.x = (runner.way * MOTION.run) / TICKS_PER_SECOND;
  });
});

/** Boxes that run along ledges and fall from their ends. */
export function boxesGame({ grid, boxes }: Course): Game {
  const gravity = MOTION.gravity / TICKS_PER_SECOND / TICKS_PER_SECOND;
  return defineGame({
    id: 'boxes',
    version: 1,
    clock: TICKS_PER_SECOND,
    input: {},
    uses: [Runner],
    capacity: () => boxes.length,
    setup(world): void {
      world.map.reset(grid.width, grid.height, grid.tiles);
      for (const { x, y, way } of boxes) {
        world.spawn(Runner.with({ way }), Position.with({ x, y }), Velocity, Body.with({ width: SIDE, height: SIDE }));
      }
    },
    systems: [run, platformer({ gravity, maxFallSpeed: MOTION.fall / TICKS_PER_SECOND })],
    stats: () => ({}),
    text: () => '',
  });
}
