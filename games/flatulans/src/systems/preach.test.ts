import { picture, play } from '@tickloom/testing';
import { expect, it } from 'vitest';
import { city } from '../scene.fixture.ts';
import { preach } from './preach.ts';

it('reaches the 8 cells around, and no farther', () => {
  const sim = city('FFFFF\nF222F\nF2@2F\nF222F\nFFFFF', { systems: [preach] });
  play(sim, { hold: ['preach'], ticks: 30 });
  expect(sim.text()).toBe(
    picture(`
      FFFFF
      F...F
      F.@.F
      F...F
      FFFFF`),
  );
});

it('converts each Flatulan of a crowd on its own, 2 times in 3', () => {
  const left = Array.from({ length: 300 }, (_, seed) => {
    const sim = city('@9', { seed, systems: [preach] });
    play(sim, 'preach');
    return sim.stats().flatulans;
  });
  expect(left.reduce((sum, count) => sum + count) / left.length).toBeCloseTo(3, 0.5);
  expect(new Set(left).size).toBeGreaterThan(5);
});

it('spends the turn when nobody listens', () => {
  const sim = city('@....F');
  play(sim, 'preach');
  expect(sim.stats()).toEqual({ health: 12, flatulans: 1, turns: 1 });
});

it('wins with the last convert, who gasses nobody', () => {
  const sim = city('@F', { seed: 1 });
  play(sim, { hold: ['preach'], ticks: 12 });
  expect(sim.status).toBe('won');
  expect(sim.stats().health).toBe(12 - (sim.stats().turns - 1));
});
