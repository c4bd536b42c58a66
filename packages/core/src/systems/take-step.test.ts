import { WAYS } from '@tickloom/grid';
import { expect, it } from 'vitest';
import { Collider, Direction, defineSystem, Position, takeStep } from '../index.ts';
import { bodies } from '../space/bodies.fixture.ts';

/** What comes of the first body's step to the right. */
function stepRight(row, options) {
  let moved: boolean;
  const step = defineSystem('step', (world) => {
    moved = takeStep(world, 1, WAYS.right, options);
  });
  const sim = bodies([row], { systems: [step] });
  sim.step();
  const { hitX, hit } = sim.world.get(1, Collider);
  return { moved, x: sim.world.get(1, Position).x, facing: sim.world.get(1, Direction).x, hitX, hit };
}

it('moves a body at once, with no system to collide or move it', () => {
  expect(stepRight('<.')).toEqual({ moved: true, x: 1, facing: 1, hitX: 0, hit: undefined });
});

it('only turns a body that is blocked, and records by what', () => {
  expect(stepRight('<#')).toEqual({ moved: false, x: 0, facing: 1, hitX: 1, hit: undefined });
  expect(stepRight('<o')).toEqual({ moved: false, x: 0, facing: 1, hitX: 0, hit: 2 });
});

it('goes by the rule for who blocks whom', () => {
  expect(stepRight('<o', { blocks: () => false })).toMatchObject({ moved: true, x: 1 });
});
