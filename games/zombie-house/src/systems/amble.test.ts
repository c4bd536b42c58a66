import { play } from '@tickloom/testing';
import { expect, it } from 'vitest';
import { Zombie } from '../index.ts';
import { house, where } from '../scene.fixture.ts';

it.each([
  [5, 0.05],
  [30, 0],
])('takes a wanderer %d tiles away as far in six ticks, and stops it at the same wall', (gap, afterThree) => {
  const sim = house(`L.#${'.'.repeat(gap - 3)}@`, { wanderSpeed: 1 });
  const places = [3, 3, 70].map((ticks) => {
    play(sim, ticks);
    return where(sim, Zombie).x;
  });
  play(sim, 10);
  expect([places[0], places[1], where(sim, Zombie).x]).toEqual([afterThree, 0.1, 1.2]);
});
