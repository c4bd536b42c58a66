import { FOUR_WAYS } from '@tickloom/grid';
import { describe, expect, it } from 'vitest';
import {
  anyWay,
  Collider,
  collision,
  createDice,
  Direction,
  defineSystem,
  distancesTo,
  Intent,
  locate,
  movement,
  PathFollower,
  Position,
  pathfind,
  randomWalk,
  Walker,
} from '../index.ts';
import { idle, sandbox } from '../sandbox.fixture.ts';

const body = (size, x, y, ...parts) => [Collider.with({ size }), Position.with({ x, y }), Direction, Intent, ...parts];
const push = (x, y) => Intent.with({ x, y });
const placesOf = ({ world }) => Array.from(world.query(Position), (entity) => ({ ...world.get(entity, Position) }));
const room = (side) => Array.from({ length: side }, () => '.'.repeat(side));

function scene(picture, bodies, deciders = [], options = {}) {
  const setup = (world) => bodies.map((parts) => world.spawn(...parts));
  return sandbox({ picture, uses: [Direction], systems: [...deciders, collision(), movement()], setup }, options);
}

describe('a large body', () => {
  it('stops at a single tile under any part of its edge, however fast it goes', () => {
    for (const row of [0, 1, 2]) {
      const sim = scene(room(12).with(row, '......#.....'), [body(3, 0, 0, push(9, 0))]);
      sim.step();
      expect(placesOf(sim)).toEqual([{ x: 3, y: 0 }]);
      expect(sim.world.get(sim.world.only(Collider), Collider).hitX).toBe(1);
    }
  });

  it('keeps its far edge on the map', () => {
    const sim = scene(room(6), [body(4, 0, 0, push(0, 5))]);
    sim.step();
    expect(placesOf(sim)).toEqual([{ x: 0, y: 2 }]);
  });

  it.each([
    ['is stopped by the corner of another', 3, 2],
    ['slides along the side of another', 4, 8],
  ])('%s', (_, row, reached) => {
    const sim = scene(room(12), [body(4, 0, 0, push(8, 0)), body(2, 6, row)]);
    sim.step();
    expect(placesOf(sim)[0]).toEqual({ x: reached, y: 0 });
  });

  it('never overlaps a wall or a body of another size in a jostling crowd', () => {
    const crowd = [body(4, 0, 0), body(3, 6, 0), body(2, 0, 7), body(1, 8, 8)].map((parts) => [...parts, Walker]);
    const sim = scene(room(10).with(5, '.....#....'), crowd, [randomWalk({ walk: anyWay() })]);
    for (let tick = 0; tick < 1000; tick++) {
      sim.step();
      const covered = placesOf(sim).flatMap(({ x, y }, index) => {
        const size = 4 - index;
        return Array.from({ length: size * size }, (_, at) => `${x + (at % size)},${y + Math.floor(at / size)}`);
      });
      expect(new Set([...covered, '5,5']).size).toBe(16 + 9 + 4 + 1 + 1);
    }
  });

  it('overlaps those that share a tile with it, if only a corner', () => {
    const { world } = scene(room(12), [body(4, 4, 4), body(4, 1, 1), body(4, 0, 4), body(1, 7, 7), body(2, 8, 8)]);
    const [middle, corner, , inside] = world.query(Collider);
    expect(locate(world).overlapping(middle)).toEqual([corner, inside]);
  });

  it('walks round by a wide gap when the near one is too narrow', () => {
    const picture = ['......', '......', '.###..', '......', '......'];
    const sim = scene(picture, [body(2, 0, 0, PathFollower.with({ x: 0, y: 3 }))], [pathfind({ size: 2 })]);
    idle(sim, 10);
    expect(placesOf(sim)).toEqual([{ x: 1, y: 3 }]);
    idle(sim, 2);
    expect(placesOf(sim)).toEqual([{ x: 0, y: 3 }]);
  });
});

describe('on a map that changes in every tick', () => {
  const SIDE = 14;
  const SIZE = 2;

  /** A search that shares nothing with the one under test. */
  function stepsFrom(map, goal) {
    const steps = new Map([[`${goal.x},${goal.y}`, { ...goal, count: 0 }]]);
    for (const from of steps.values()) {
      for (const way of FOUR_WAYS) {
        const [x, y] = [from.x + way.x, from.y + way.y];
        const isFree = [0, 1, 2, 3].every((corner) => map.get(x + (corner & 1), y + (corner >> 1)) === 0);
        if (isFree && !steps.has(`${x},${y}`)) steps.set(`${x},${y}`, { x, y, count: from.count + 1 });
      }
    }
    return ({ x, y }) => steps.get(`${x},${y}`)?.count ?? Infinity;
  }

  const churn = defineSystem('churn', (world) => {
    const roll = () => world.dice.integer(0, SIDE - 1);
    for (let edit = 0; edit < 4; edit++) world.map.set(roll(), roll(), Number(world.dice.chance(0.08)));
    if (world.tick % 15 === 0) world.add(world.only(Collider), PathFollower.with({ x: roll(), y: roll() }));
  });

  const start = (seed) =>
    scene(room(SIDE), [body(SIZE, 0, 0, PathFollower)], [churn, pathfind({ size: SIZE })], { seed });

  it.each([1, 2, 3])('each step lies on a path that is shortest just then (seed %i)', (seed) => {
    const sim = start(seed);
    let stepsTaken = 0;
    for (let tick = 0; tick < 200; tick++) {
      const [before] = placesOf(sim);
      sim.step();
      const { x, y } = sim.world.get(sim.world.only(Collider), PathFollower);
      const stepsAt = stepsFrom(sim.world.map, { x, y });
      const [after] = placesOf(sim);
      // A goal counts even where the body does not fit, and collision then refuses the last step.
      const isRefused = stepsAt(before) === 1 && !sim.world.map.fits(x, y, SIZE);
      if (stepsAt(before) === 0 || stepsAt(before) === Infinity || isRefused) expect(after).toEqual(before);
      else {
        expect(stepsAt(after)).toBe(stepsAt(before) - 1);
        stepsTaken++;
      }
    }
    expect(stepsTaken).toBeGreaterThan(20);
  });

  it('distances are true again after a restore from another map', () => {
    const [sim, other] = [start(1), start(2)];
    const dice = createDice(0);
    const goal = { x: 6, y: 6 };
    for (let round = 0; round < 20; round++) {
      idle(sim, dice.integer(1, 80));
      distancesTo(sim.world, goal, { size: SIZE }).at(0, 0);
      idle(other, 5);
      sim.restore(other.snapshot());
      const distances = distancesTo(sim.world, goal, { size: SIZE });
      const everywhere = sim.world.map.places(() => true);
      expect(everywhere.map(({ x, y }) => distances.at(x, y))).toEqual(everywhere.map(stepsFrom(sim.world.map, goal)));
    }
  });
});
