import { Health } from '@tickloom/core';
import { playUntil } from '@tickloom/testing';
import { expect, it } from 'vitest';
import { Player } from '../index.ts';
import { house, where } from '../scene.fixture.ts';

it.each([
  ['@.E', 'won', 'You escaped from the house.', 1.5],
  ['@.Z', 'lost', 'A zombie caught you.', 1.45],
  ['@.M', 'lost', 'The master caught you.', 1.45],
  ['@..*', 'lost', 'You burned to death.', 1.27],
])('ends a walk through %s as %s: %s', (picture, status, reason, x) => {
  const sim = house(picture);
  playUntil(sim, () => sim.status !== 'playing', { hold: ['right'] });
  expect([sim.status, sim.world.reason, where(sim).x]).toEqual([status, reason, expect.closeTo(x)]);
  expect(sim.world.get(sim.world.only(Player), Health).current).toBe(status === 'won' ? 1 : 0);
});
