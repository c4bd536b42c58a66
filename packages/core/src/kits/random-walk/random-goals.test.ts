import { expect, it } from 'vitest';
import { Direction, Intent, movement, Position, randomGoals, randomWalk, Trip, Walker } from '../../index.ts';
import { idle, sandbox } from '../../sandbox.fixture.ts';

const roaming = (picture, ...more) =>
  sandbox({
    picture,
    systems: [...more, randomWalk({ walk: randomGoals() }), movement()],
    setup: (world) => world.spawn(Walker, Trip, Position, Direction, Intent),
  });

it('draws every tile that it can reach and no other, and a new one only on arriving', () => {
  const sim = roaming(['...#.', '.#.#.']);
  const goals = new Set();
  idle(sim, 1);
  for (let tick = 0; tick < 200; tick++) {
    const { x, y, number } = sim.world.get(1, Trip);
    const here = { ...sim.world.get(1, Position) };
    goals.add(`${x},${y}`);
    sim.step();
    expect(sim.world.get(1, Trip).number).toBe(here.x === x && here.y === y ? number + 1 : number);
  }
  expect([...goals].sort()).toEqual(['0,0', '0,1', '1,0', '2,0', '2,1']);
});

it('draws again when a new wall cuts it off', () => {
  const wall = { name: 'wall', uses: [], run: (world) => world.tick === 2 && world.map.set(2, 0, 1) };
  const sim = roaming(['.'.repeat(60)], wall);
  idle(sim, 1);
  expect(sim.world.get(1, Trip).x).toBeGreaterThan(2);
  idle(sim, 1);
  expect(sim.world.get(1, Trip)).toEqual({ x: 0, y: 0, number: 2 });
});

it('stays put when walled in', () => {
  const sim = roaming(['.#.']);
  idle(sim, 5);
  expect(sim.world.get(1, Position)).toEqual({ x: 0, y: 0 });
});
