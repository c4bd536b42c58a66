import { Health } from '@tickloom/core';
import { play } from '@tickloom/testing';
import { expect, it } from 'vitest';
import { Leaving, Protester, Squirt, Water } from '../index.ts';
import { field, hold, PROTESTING, placesOf, range, ticksOfSteps } from '../scene.fixture.ts';

const still = { off: PROTESTING };
const healths = ({ world }) => Array.from(world.query(Protester), (entity) => world.get(entity, Health).current);
const flight = (sim) =>
  range(7).flatMap((tick) => {
    sim.step(tick === 0 ? ['squirt'] : []);
    return placesOf(sim, Squirt).map(([x]) => x);
  });

it('costs 1 water, starts 4 cells ahead and dies after 4 moves', () => {
  const sim = field('@....');
  expect([flight(sim), sim.stats().water]).toEqual([[4, 5, 6, 7, 8], 4]);
});

it('flies the way he faces', () => {
  const sim = field('.\n.\n@', { facing: 'up' });
  play(sim, 'squirt', 2);
  expect(placesOf(sim, Squirt)).toEqual([[0, 2]]);
});

it('dies at dirt, and at a boulder', () => {
  expect(flight(field('@.#'))).toEqual([4]);
  expect(flight(field('@...\n####', { put: [['O', 10, 0]] }))).toEqual([4, 5, 6]);
});

it.each(['@#', '@O\n##', '@'])('is wasted where it does not fit: %j', (drawing) => {
  const sim = field(drawing);
  expect([flight(sim), sim.stats().water]).toEqual([[], 4]);
});

it('needs water', () => {
  const sim = field('@....');
  play(sim, hold('squirt', 5), 10);
  expect([flight(sim), sim.stats().water]).toEqual([[], 0]);
});

it('hits every protester within 3 for 2, and dies', () => {
  const sim = field('@....', {
    ...still,
    put: [
      ['P', 7, 0],
      ['H', 6, 0],
      ['P', 8, 0],
    ],
  });
  expect([flight(sim), healths(sim)]).toEqual([[4], [3, 18, 5]]);
});

it('reaches a protester 11 cells away, and no farther', () => {
  const sims = [11, 12].map((x) => field('@....', { ...still, put: [['P', x, 0]] }));
  for (const sim of sims) flight(sim);
  expect(sims.map(healths)).toEqual([[3], [5]]);
});

it.each([
  [0, 100],
  [4, 60],
  [16, 50],
])('stuns on level %i for %i ticks', (level, stun) => {
  const sim = field('@.H', { level });
  play(sim, 'squirt', 1);
  expect(healths(sim)).toEqual([18]);
  expect(ticksOfSteps(sim, stun + 1)).toEqual([2 + stun + 1]);
});

it.each([
  ['P', 3, 100],
  ['H', 10, 250],
])('sends %s home with %i squirts, for %i points, and then passes through it', (kind, squirts, score) => {
  const arrange = (world) => Water.give(world, world.query(Health)[0], 20);
  const sim = field(`@${kind}...`, { ...still, arrange });
  play(sim, hold('squirt', squirts - 1), 1);
  expect([placesOf(sim, Leaving), sim.stats().score]).toEqual([[], 0]);
  play(sim, 'squirt', 1);
  expect([placesOf(sim, Leaving), sim.stats().score]).toEqual([[[4, 0]], score]);
  expect([flight(sim), sim.stats().score]).toEqual([[4, 5, 6, 7, 8], score]);
});
