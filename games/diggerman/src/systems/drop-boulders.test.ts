import { Health } from '@tickloom/core';
import { eventsDuring, play } from '@tickloom/testing';
import { expect, it } from 'vitest';
import { Crashed } from '../events.ts';
import { Boulder, Leaving, Protester } from '../index.ts';
import { dirtLeft, field, hold, PROTESTING, placesOf, range } from '../scene.fixture.ts';

it('stays up on a single cell of dirt, and comes loose without it', () => {
  const sim = field('#O#\n@##\n###');
  const state = () => sim.world.get(sim.world.only(Boulder), Boulder).state;
  play(sim, hold('right', 3), 100);
  expect(state()).toBe('stable');
  play(sim, 'right');
  expect(state()).toBe('loose');
});

it('waits 30 ticks, then falls a cell a tick', () => {
  const sim = field('@O\n#.\n#.');
  play(sim, 1, 30);
  const heights = range(3).map(() => {
    const [[, y]] = placesOf(sim, Boulder);
    sim.step();
    return y;
  });
  expect(heights).toEqual([0, 1, 2]);
  expect(
    sim
      .text()
      .split('\n')
      .map((row) => row[4])
      .join(''),
  ).toBe('...OOOO.....');
});

it.each([
  ['dirt', '@O\n#.\n##', 0],
  ['another boulder', '@O\n#.\n#O\n##', 1],
  ['the bottom', '@O\n#.', 0],
])('vanishes on reaching %s', (_, drawing, left) => {
  const sim = field(drawing);
  const dirt = dirtLeft(sim);
  expect(eventsDuring(sim, Crashed, 60)).toEqual([{ x: 4, y: 4 }]);
  expect([placesOf(sim, Boulder).length, sim.text().split('O').length - 1, dirtLeft(sim)]).toEqual([
    left,
    16 * left,
    dirt,
  ]);
});

it.each([
  [1, 0],
  [0, 100],
])('leaves DiggerMan at x %i with %i% health', (x, health) => {
  const sim = field('#O\n..\n..', { put: [['@', x, 8]] });
  play(sim, 60);
  expect(sim.stats().health).toBe(health);
});

it('deals 100 to each protester once, for 500 points, and falls on', () => {
  const sim = field('O@\nP#\nH#\n.#', { off: PROTESTING });
  expect(eventsDuring(sim, Crashed, 60)).toEqual([{ x: 0, y: 12 }]);
  const { world } = sim;
  expect(Array.from(world.query(Protester, Leaving), (entity) => world.get(entity, Health).current)).toEqual([
    -95, -80,
  ]);
  expect(sim.stats().score).toBe(1000);
});
