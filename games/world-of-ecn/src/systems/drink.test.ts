import { play } from '@tickloom/testing';
import { expect, it } from 'vitest';
import { meadow, outcomes } from '../scene.fixture.ts';

it.each([
  [50, 2, { life: 70, potions: 1 }, 'drank'],
  [95, 2, { life: 100, potions: 1 }, 'drank'],
  [100, 2, { life: 100, potions: 2 }, 'unhurt'],
  [50, 0, { life: 50, potions: 0 }, 'lacks'],
])('at %i life with %i potions leaves %o', (life, potion, after, outcome) => {
  const sim = meadow('@', { life, bag: { potion } });
  play(sim, 'drink');
  expect(sim.stats()).toMatchObject(after);
  expect(outcomes(sim)).toEqual([outcome]);
});

it('can be tried out by losing 10 life on purpose', () => {
  const sim = meadow('@p');
  play(sim, 'pickUp', 'bleed', 'bleed', 'bleed');
  expect(sim.stats().life).toBe(70);
  play(sim, 'drink');
  expect(sim.stats().life).toBe(90);
});
