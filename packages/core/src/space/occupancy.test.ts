import { expect, it } from 'vitest';
import { createDice, defineSystem, occupancy, Position } from '../index.ts';
import { bodies, Prey } from './bodies.fixture.ts';

it('tells who is on a cell, whatever the units, and covers all of a large body', () => {
  const { world } = bodies(['o.B.', '....'], { map: { unitsPerTile: 100 } });
  const [small, large] = world.query(Position);
  const cells = occupancy(world);
  expect([cells.at(0, 0), cells.at(1, 0), cells.at(3, 1), cells.at(-1, 1)]).toEqual([
    small,
    undefined,
    large,
    undefined,
  ]);
});

it('counts as free only open cells of the map without a matching body', () => {
  const { world } = bodies(['o#', 'p.']);
  expect(occupancy(world).freeCells()).toEqual([{ x: 1, y: 1 }]);
  expect(occupancy(world, Prey).freeCells()).toHaveLength(2);
  expect(occupancy(world).isFree(2, 0)).toBe(false);
});

it('looks through the edges of a map that wraps', () => {
  const { world } = bodies(['o..'], { map: { wrap: true } });
  expect(occupancy(world).at(3, -1)).toBe(world.only(Position));
  expect(occupancy(world).isFree(-1, 0)).toBe(true);
});

it('holds a reservation until it is called again', () => {
  const { world } = bodies(['o.']);
  const cells = occupancy(world);
  cells.reserve(1, 0);
  expect([cells.isFree(1, 0), cells.at(1, 0)]).toEqual([false, undefined]);
  expect(occupancy(world).isFree(1, 0)).toBe(true);
});

it('follows moves and restores', () => {
  const drift = defineSystem('drift', (world) => world.get(world.only(Position), Position).x++);
  const sim = bodies(['o.'], { systems: [drift] });
  const start = sim.snapshot();
  expect(occupancy(sim.world).freeCells()).toEqual([{ x: 1, y: 0 }]);
  sim.step();
  expect(occupancy(sim.world).freeCells()).toEqual([{ x: 0, y: 0 }]);
  sim.restore(start);
  expect(occupancy(sim.world).freeCells()).toEqual([{ x: 1, y: 0 }]);
});

it('draws each free cell that passes the test equally often, on a crowded map too', () => {
  const cells = occupancy(bodies([`...${'o'.repeat(40)}`]).world);
  const dice = createDice(1);
  const draws = Array.from({ length: 1000 }, () => cells.randomFreeCell(dice, ({ x }) => x > 0).x);
  expect(new Set(draws)).toEqual(new Set([1, 2]));
  expect(Math.abs(draws.filter((x) => x === 1).length - 500)).toBeLessThan(50);
});

it('draws no cell from a full map', () => {
  expect(occupancy(bodies(['o#']).world).randomFreeCell(createDice(1))).toBeUndefined();
});
