import { play } from '@tickloom/testing';
import { expect, it } from 'vitest';
import { Floor, Player, TRAPS } from '../index.ts';
import { hold, house } from '../scene.fixture.ts';

const floorOf = (sim) => [...sim.world.resource(Floor).traps.tiles];
const progressOf = (sim) => sim.world.get(sim.world.only(Player), Player).handling;

function onATrap() {
  const sim = house('@^.');
  play(sim, hold('right', 1));
  return sim;
}

it('picks up the trap under him after the handling time, and only once a hold', () => {
  const sim = onATrap();
  play(sim, { hold: ['trap'], ticks: 59 });
  expect([sim.stats().traps, progressOf(sim)]).toEqual([0, 59]);
  play(sim, 'trap');
  expect(sim.stats().traps).toBe(1);
  play(sim, hold('trap', 3));
  expect([sim.stats().traps, floorOf(sim)]).toEqual([1, [0, 0, 0]]);
});

it('lays a carried trap on bare floor', () => {
  const sim = onATrap();
  play(sim, hold('trap', 1), hold('right', 1), hold('trap', 1));
  expect([sim.stats().traps, floorOf(sim)]).toEqual([0, [0, 0, TRAPS.laid]]);
});

it.each([
  ['letting go', []],
  ['moving', ['trap', 'left']],
])('starts over after %s', (_, keys) => {
  const sim = onATrap();
  play(sim, hold('trap', 0.9), { hold: keys, ticks: 1 }, hold('trap', 0.9));
  expect([sim.stats().traps, progressOf(sim)]).toEqual([0, 54]);
});

it('makes no progress with nothing to pick up or lay', () => {
  const sim = house('@.');
  play(sim, hold('trap', 1.5));
  expect([progressOf(sim), floorOf(sim)]).toEqual([0, [0, 0]]);
});
