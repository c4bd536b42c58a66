import { play } from '@tickloom/testing';
import { expect, it } from 'vitest';
import { meadow } from '../scene.fixture.ts';

it.each([
  ['@.*', 97],
  ['@..*', 100],
  ['@.\n.*', 97],
  ['@..\n..*', 100],
  ['*@*', 94],
])('in 0.2 s of %j leaves %i life', (picture, life) => {
  const sim = meadow(picture);
  play(sim, 4);
  expect(sim.stats().life).toBe(life);
});

it('goes on until he leaves', () => {
  const sim = meadow('*.@.');
  play(sim, 20, 'right', 20);
  expect(sim.stats().life).toBe(85);
});
