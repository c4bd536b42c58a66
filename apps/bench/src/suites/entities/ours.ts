import {
  createSimulation,
  defineComponent,
  defineGame,
  defineSystem,
  type Entity,
  Position,
  type ReadonlyWorld,
  type World,
} from '@tickloom/core';
import { COUNT, type Population } from './population.ts';

const Velocity = defineComponent('Velocity', { x: 0, y: 0 });

/** Holds the stores in a closure, as the manual advises for the hottest loops and as the bitecs contender does. */
function prepareDrift(world: ReadonlyWorld): () => void {
  const { x, y } = world.store(Position);
  const { x: dx, y: dy } = world.store(Velocity);
  return () => {
    const entities = world.query(Position, Velocity);
    for (let i = 0; i < entities.length; i++) {
      const entity = entities[i];
      x[entity] += dx[entity];
      y[entity] += dy[entity];
    }
  };
}

const drift = defineSystem('drift', (world) => world.cache(prepareDrift)());

/** A step is a whole tick of a real simulation. */
export function withTickloom(): Population<Entity> {
  // Only rules get a world that they can change, so `setup` hands it out for the spawning between ticks.
  let world: World;
  const simulation = createSimulation(
    defineGame({
      id: 'drift',
      version: 1,
      clock: 60,
      input: {},
      uses: [Position, Velocity],
      capacity: () => COUNT,
      setup(given): void {
        world = given;
      },
      systems: [drift],
      stats: () => ({}),
      text: () => '',
    }),
  );
  return {
    spawn: (velocity) => world.spawn(Position, Velocity.with(velocity)),
    despawn: (entity) => world.despawn(entity),
    step: () => simulation.step([]),
    positionOf(entity): { x: number; y: number } {
      const { x, y } = world.store(Position);
      return { x: x[entity], y: y[entity] };
    },
  };
}
