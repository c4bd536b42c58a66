import { createSimulation, defineGame, defineSystem, type MapOptions, Position, type World } from '@tickloom/core';
import type { Point } from '@tickloom/grid';

/** A world with entity 1 at `start`, whose ticks do whatever a test says. */
export function puppets({ start = { x: 0, y: 0 }, width = 20, height = 20, map = {} as MapOptions } = {}) {
  let script = (_world: World) => {};
  const simulation = createSimulation(
    defineGame({
      id: 'puppets',
      version: 1,
      clock: 20,
      input: {},
      map,
      uses: [Position],
      systems: [defineSystem('script', (world) => script(world))],
      setup(world) {
        world.map.reset(width, height);
        world.spawn(Position.with(start));
      },
      stats: () => ({}),
      text: () => '',
    }),
  );
  return {
    simulation,
    world: simulation.world,
    step(action = (_world: World) => {}) {
      script = action;
      simulation.step();
    },
  };
}

/** A tick that puts entity 1 somewhere. */
export function moveTo(place: Partial<Point>) {
  return (world: World) => {
    Object.assign(world.get(1, Position), place);
  };
}
