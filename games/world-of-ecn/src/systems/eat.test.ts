import { eventsDuring, play } from '@tickloom/testing';
import { expect, it } from 'vitest';
import { Happened } from '../index.ts';
import { meadow, outcomes } from '../scene.fixture.ts';

const nextBlow = (sim) => eventsDuring(sim, Happened, 'attack').find(({ outcome }) => outcome === 'hit').amount;

it.each([
  ['a blow', '@R', 'archer', 21],
  ['an arrow', '@.R', 'archer', 31],
  ['a sword', '@.R', 'guerrier', 36],
])('adds 6 to %s', (_, picture, chosen, damage) => {
  const sim = meadow(picture, { class: chosen, sure: true, bag: { spinach: 1, sword: 1 } });
  play(sim, 'eat');
  expect(nextBlow(sim)).toBe(damage);
  expect(sim.stats().spinach).toBe(0);
});

it.each([
  [599, 27],
  [600, 21],
  [699, 21],
  [700, 15],
])('stacks, and each lasts its own 30 rounds: %i ticks after the first, a blow does %i', (ticks, damage) => {
  const sim = meadow('@R', { sure: true, bag: { spinach: 2 } });
  play(sim, 'eat', 99, 'eat', ticks - 101);
  expect(nextBlow(sim)).toBe(damage);
});

it('says once when it wears off, and when there is none', () => {
  const sim = meadow('@', { bag: { spinach: 1 } });
  expect(eventsDuring(sim, Happened, 'eat', 700).map(({ outcome }) => outcome)).toEqual(['ate', 'faded']);
  play(sim, 'eat');
  expect(outcomes(sim)).toEqual(['lacks']);
});
