import { expect, test } from 'vitest';
import { autoplaySeat } from './host.ts';
import { autoplay, createSimulation, defineEvent, defineGame, defineSystem } from './index.ts';

const Rang = defineEvent<{ pitch: number }>('Rang');

const definition = {
  id: 'bells',
  version: 1,
  input: { pressed: ['ring', 'rest'], axes: { pitch: { min: 0, max: 99 } } },
  players: () => 3,
  setup: () => {},
  systems: [defineSystem('ring', (world) => [1, 2].forEach((pitch) => void world.emit(Rang, { pitch })))],
  stats: () => ({}),
  text: () => '',
};

test('one seat plays alone as it does among all', () => {
  const simulation = createSimulation(defineGame({ ...definition, clock: 30 }));
  const all = autoplay(simulation, 'random', 7);
  const third = autoplaySeat(simulation, { player: 2, who: 'random', seed: 7 });
  for (let tick = 0; tick < 50; tick++) expect(third()).toEqual(all()[2]);
});

test('in a game of turns, only the player to move acts', () => {
  const simulation = createSimulation(defineGame({ ...definition, clock: 'turns', turn: ({ tick }) => tick % 3 }));
  const next = autoplay(simulation, 'random');
  const movers = Array.from({ length: 4 }, () => {
    const inputs = next();
    simulation.step(...inputs);
    return inputs.flatMap((input, player) => ('actions' in input ? [player] : []));
  });
  expect(movers).toEqual([[0], [1], [2], [0]]);
});

test('views see only the events that were selected', () => {
  const simulation = createSimulation(defineGame({ ...definition, clock: 30 }));
  simulation.step();
  simulation.selectEvents((_, payloads) => payloads.slice(1));
  expect(simulation.world.events(Rang)).toEqual([{ pitch: 2 }]);
});
