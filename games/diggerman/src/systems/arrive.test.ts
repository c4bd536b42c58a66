import { Direction, Health } from '@tickloom/core';
import { play } from '@tickloom/testing';
import { expect, it } from 'vitest';
import { Protester } from '../index.ts';
import { only, placesOf, range, ticksWhen } from '../scene.fixture.ts';

const start = (level, seed) => only(['arrive'], { seed, settings: { level } });

it('brings the first protester to the top right corner in the first tick, facing left', () => {
  const sim = start(0);
  play(sim, 1);
  expect(placesOf(sim, Protester)).toEqual([[60, 0]]);
  expect(sim.world.get(sim.world.only(Protester), Direction)).toMatchObject({ x: -1, y: 0 });
});

it.each([
  [0, 200, 2],
  [4, 196, 8],
  [99, 101, 15],
])('on level %i brings one every %i ticks, up to %i', (level, interval, most) => {
  const sim = start(level);
  let count = 0;
  const arrivals = ticksWhen(sim, 2000, () => sim.world.query(Protester).length > count && ++count);
  expect(arrivals).toEqual(range(most).map((index) => 1 + index * interval));
});

it.each([
  [0, 0.3],
  [9, 0.9],
])('on level %i makes a share of %d hardcore, with 20 hit points to a regular one’s 5', (level, share) => {
  const arrivals = range(150).map((seed) => {
    const { world, step } = start(level, seed);
    step();
    const protester = world.only(Protester);
    return `${world.get(protester, Protester).kind} ${world.get(protester, Health).current}`;
  });
  expect(new Set(arrivals)).toEqual(new Set(['regular 5', 'hardcore 20']));
  expect(Math.abs(arrivals.filter((kind) => kind === 'hardcore 20').length / 150 - share)).toBeLessThan(0.1);
});
