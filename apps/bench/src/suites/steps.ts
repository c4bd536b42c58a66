import {
  Collider,
  createSimulation,
  Direction,
  defineGame,
  defineSystem,
  Intent,
  Position,
  type Simulation,
  takeStep,
} from '@tickloom/core';
import { FOUR_WAYS } from '@tickloom/grid';
import type { Suite, Trial } from '../harness/suite.ts';
import { limit } from '../harness/targets.ts';
import { timeEach } from '../harness/timing.ts';

const TILES_A_BODY = 8;

/** In each tick every body takes a step in a random way. The map grows with the crowd. */
export const suite: Suite = {
  title: 'A step for each of 2,000 bodies, and of 16,000',
  metrics: { '2,000': 'ms', '16,000': 'ms', ratio: 'x' },
  cases: () => ['takeStep'],
  contenders: {
    tickloom(_, settings): Trial {
      const [few, many] = [2000, 16_000].map((bodies) => {
        const simulation = start(bodies);
        return timeEach([simulation], { run: () => simulation.step() }, settings).microseconds / 1000;
      });
      return { figures: { '2,000': few, '16,000': many, ratio: many / few } };
    },
  },
  targets: [limit({ metric: 'ratio', cases: ['takeStep'], atMost: 10 })],
};

function start(bodies: number): Simulation {
  const mill = defineSystem('mill', (world) => {
    for (const body of world.query(Collider)) takeStep(world, body, world.dice.pick(FOUR_WAYS));
  });
  return createSimulation(
    defineGame({
      id: 'crowd',
      uses: [Position, Direction, Intent, Collider],
      setup(world): void {
        const side = Math.ceil(Math.sqrt(bodies * TILES_A_BODY));
        world.map.reset(side, side);
        for (const place of world.dice.shuffled(world.map.places()).slice(0, bodies)) {
          world.spawn(Position.with(place), Direction, Intent, Collider);
        }
      },
      systems: [mill],
    }),
  );
}
