import { createSimulation, defineGame } from './index.ts';

/** The smallest game, with any part of its definition replaced. `picture` draws its map: `#` blocks, all else is open. */
export function sandboxGame({ picture = ['.'], setup = () => {}, ...definition } = {}) {
  return defineGame({
    id: 'sandbox',
    version: 1,
    clock: 60,
    input: { pressed: ['go'] },
    systems: [],
    stats: () => ({}),
    text: () => '',
    ...definition,
    setup(world) {
      const tiles = [...picture.join('')].map((character) => Number(character === '#'));
      world.map.reset(picture[0].length, picture.length, tiles);
      setup(world);
    },
  });
}

/** A simulation of `sandboxGame`. */
export const sandbox = (definition, options) => createSimulation(sandboxGame(definition), options);

/** Steps a simulation or a run some ticks without input. */
export function idle(simulation, ticks) {
  for (let tick = 0; tick < ticks; tick++) simulation.step();
}
