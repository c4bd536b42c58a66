import { createScene, play } from '@tickloom/testing';
import { expect, it } from 'vitest';
import game, { Food } from '../index.ts';

/** The error map with all but `left` of its 272 dots eaten. */
const grazed = (left, seed = 0) =>
  createScene(game, {
    seed,
    content: { error: 'No map.' },
    arrange(world) {
      const food = world.resource(Food);
      for (const { x, y } of food.grid.places((tile) => tile > 0).slice(left)) food.grid.set(x, y, 0);
      food.dots = left;
    },
  });

const dotsOf = (sim) => sim.world.resource(Food).grid.places((tile) => tile > 0);

it('grows nothing while more than a third is left', () => {
  const sim = grazed(91);
  play(sim, 50);
  expect(sim.stats().dots).toBe(91);
});

it('grows dots back in the corridors, at random, until more than a third is there', () => {
  const [one, other] = [grazed(60, 1), grazed(60, 2)];
  play(one, 50);
  play(other, 50);
  expect(one.stats().dots).toBe(91);
  expect(dotsOf(one).filter(({ x, y }) => one.world.map.isOpen(x, y))).toHaveLength(91);
  expect(dotsOf(one)).not.toEqual(dotsOf(other));
});
