import { play } from '@tickloom/testing';
import { expect, it } from 'vitest';
import { Bribe, Leaving } from '../index.ts';
import { field, hold, PROTESTING, placesOf, ticksOfSteps, ticksWhen } from '../scene.fixture.ts';

const still = { off: PROTESTING, gold: 2 };

it('costs 1 gold, lies where he stood for 100 ticks, and cannot be taken back', () => {
  const sim = field('.@.', { gold: 1 });
  play(sim, 'bribe');
  expect(placesOf(sim, Bribe)).toEqual([[4, 0]]);
  expect(ticksWhen(sim, 120, () => placesOf(sim, Bribe).length === 0)[0]).toBe(1 + 100);
  expect(sim.stats()).toMatchObject({ gold: 0, score: 0 });
});

it('needs gold', () => {
  const sim = field('.@.');
  play(sim, 'bribe');
  expect([placesOf(sim, Bribe), sim.stats().gold]).toEqual([[], 0]);
});

it('is out of reach from 4 cells', () => {
  const sim = field('@P.', still);
  play(sim, 'bribe', 5);
  expect(placesOf(sim, Bribe)).toHaveLength(1);
});

it('sends one regular within 3 home, for 25 points', () => {
  const sim = field('@..', {
    ...still,
    put: [
      ['P', 3, 0],
      ['P', 2, 0],
    ],
  });
  play(sim, 'bribe', 5);
  expect([placesOf(sim, Leaving), placesOf(sim, Bribe), sim.stats().score]).toEqual([[[3, 0]], [], 25]);
});

it('is ignored by a protester that is leaving', () => {
  const sim = field('@..', { ...still, put: [['P', 3, 0]] });
  play(sim, 'bribe', 'bribe', 5);
  expect([placesOf(sim, Bribe).length, sim.stats().score]).toEqual([1, 25]);
});

it('makes a hardcore protester stare for the stun time, for 50 points, and then carry on', () => {
  const sim = field('.@..', { gold: 1, level: 4, put: [['H', 7, 0]] });
  play(sim, 'bribe', hold('left', 5));
  expect([placesOf(sim, Leaving), sim.stats().score]).toEqual([[], 50]);
  expect(ticksOfSteps(sim, 57)).toEqual([1 + 60 + 1]);
});
