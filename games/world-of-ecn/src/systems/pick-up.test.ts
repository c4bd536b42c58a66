import { play } from '@tickloom/testing';
import { expect, it } from 'vitest';
import { drawn, meadow, outcomes } from '../scene.fixture.ts';

it.each([
  ['archer', 'a', { arrows: 11 }],
  ['archer', 'p', { potions: 1 }],
  ['archer', 'e', { spinach: 1 }],
  ['guerrier', 's', { swords: 1 }],
  ['guerrier', 'p', { potions: 1 }],
  ['guerrier', 'e', { spinach: 1 }],
])('lets the %s take "%s" from directly ahead', (chosen, mark, bag) => {
  const sim = meadow(`@${mark}`, { class: chosen });
  play(sim, 'pickUp');
  expect(drawn(sim)).toBe('@.');
  expect(sim.stats()).toMatchObject(bag);
});

it.each([
  ['archer', '@s', 'otherClass'],
  ['guerrier', '@a', 'otherClass'],
  ['archer', '@*', 'notLoot'],
  ['archer', '@R', 'notLoot'],
  ['archer', 'p@.p', 'nothingAhead'],
  ['archer', 'p@', 'nothingAhead'],
])('tells the %s in "%s" why not: %s', (chosen, picture, reason) => {
  const sim = meadow(picture, { class: chosen });
  const before = sim.stats();
  play(sim, 'pickUp');
  expect([drawn(sim), outcomes(sim), sim.stats()]).toEqual([picture, [reason], before]);
});
