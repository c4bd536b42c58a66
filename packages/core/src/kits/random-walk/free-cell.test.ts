import { WAYS } from '@tickloom/grid';
import { expect, it } from 'vitest';
import {
  anyFreeCell,
  collision,
  defineSystem,
  intendStep,
  movement,
  Position,
  randomWalk,
  Walker,
} from '../../index.ts';
import { bodies, Prey } from '../../space/bodies.fixture.ts';

/** Where the walkers are after one tick, for each of some seeds. */
function outcomes(picture, { seeds = 20, before = [] } = {}) {
  const systems = [...before, randomWalk({ walk: anyFreeCell() }), collision(), movement()];
  return Array.from({ length: seeds }, (_, seed) => {
    const { world, step } = bodies(picture, { systems }, { seed });
    step();
    return Array.from(world.query(Walker), (walker) => world.get(walker, Position))
      .map(({ x, y }) => `${x},${y}`)
      .join(' ');
  });
}

it('steps to each of the eight neighbours equally often', () => {
  const yards = ['...', '.w.', '...'].map((row) => row.repeat(100));
  const ends = outcomes(yards, { seeds: 8 })
    .flatMap((outcome) => outcome.split(' '))
    .map((end) => end.replace(/\d+/, (x) => x % 3));
  expect(new Set(ends).size).toBe(8);
  for (const end of new Set(ends))
    expect(Math.abs(ends.filter((other) => other === end).length - 100)).toBeLessThan(35);
});

it('always finds the only free neighbour, and stays if there is none', () => {
  expect(new Set(outcomes(['ooo', 'owo', 'oo.']))).toEqual(new Set(['2,2']));
  expect(new Set(outcomes(['wo', 'oo']))).toEqual(new Set(['0,0']));
});

it('does not try to cut the corner of a wall', () => {
  expect(new Set(outcomes(['w#', '..']))).toEqual(new Set(['0,1']));
});

it('leaves a cell to the walker that chose it first, and takes another', () => {
  expect(new Set(outcomes(['w.w.']))).toEqual(new Set(['1,0 3,0']));
});

it('avoids a cell that an earlier system has sent another body to', () => {
  const push = defineSystem('push', (world) => intendStep(world, world.only(Prey), WAYS.right));
  expect(new Set(outcomes(['p.w.'], { before: [push] }))).toEqual(new Set(['3,0']));
});

it('sees in each tick the cells that the last one freed', () => {
  const { world, step } = bodies(['w.'], { systems: [randomWalk({ walk: anyFreeCell() }), collision(), movement()] });
  const trail = Array.from({ length: 4 }, () => {
    step();
    return world.get(world.only(Walker), Position).x;
  });
  expect(trail).toEqual([1, 0, 1, 0]);
});
