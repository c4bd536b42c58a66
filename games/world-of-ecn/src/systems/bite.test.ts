import { eventsDuring, play } from '@tickloom/testing';
import { expect, it } from 'vitest';
import { Happened } from '../index.ts';
import { about, meadow, shares } from '../scene.fixture.ts';

const bites = (picture) =>
  shares(eventsDuring(meadow(picture, { life: 99_999 }), Happened, 250 * 20).map(({ amount }) => amount));

it('comes once a round from every wolf closer than 3', () => {
  const sim = meadow('W.@..W\n.....W\n....W.', { sure: true });
  play(sim, 19);
  expect(sim.stats().life).toBe(100);
  play(sim, 1);
  expect(sim.stats().life).toBe(64);
  play(sim, 20);
  expect(sim.stats().life).toBe(28);
});

it('lands 70% of the time, and can be parried only at distance 1', () => {
  expect(bites('W.W\n.@.\nW.W')).toEqual({ 0: about(30), 18: about(70) });
  expect(bites('.W.\nW@W\n.W.')).toEqual({ 0: about(30), 8: about(42), 18: about(28) });
});

it('never comes from any other creature, even a wounded one', () => {
  const sim = meadow('.A.\nG@P\n.R.', { sure: true });
  play(sim, 'attack', 200);
  expect(sim.stats().life).toBe(100);
});
