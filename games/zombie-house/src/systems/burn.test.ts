import { PathFollower } from '@tickloom/core';
import { eventsDuring, play, playUntil } from '@tickloom/testing';
import { expect, it } from 'vitest';
import { Burned, Fire, Master, TILES, Zombie } from '../index.ts';
import { hold, house, wait, where } from '../scene.fixture.ts';

it('kills the zombies in its 3 x 3 block, and those that walk in', () => {
  const sim = house('.Z...Z\n..*...\n...Z..\n......\n.....@');
  expect(eventsDuring(sim, Burned, 1)).toEqual([
    { x: 1, y: 0 },
    { x: 3, y: 2 },
  ]);
  expect(sim.stats().zombies).toBe(1);
  expect(eventsDuring(house('L..*...@', { wanderSpeed: 1 }), Burned, wait(2))).toHaveLength(1);
});

it('burns for the burn time, and then leaves all but outer walls and the exit scorched', () => {
  const sim = house('%E%%%\n#*o.@\n#.#..');
  const before = [...sim.world.map.tiles];
  play(sim, 119);
  expect([...sim.world.map.tiles]).toEqual(before);
  play(sim, 1);
  expect(sim.world.query(Fire)).toEqual([]);
  const { outerWall, exit, scorched, room } = TILES;
  const burnt = [scorched, scorched, scorched, room, room];
  expect([...sim.world.map.tiles]).toEqual([outerWall, exit, outerWall, outerWall, outerWall, ...burnt, ...burnt]);
});

it('opens a way for the player, for light and for smell', () => {
  const sim = house('@.#*..Z', { smell: 7, sight: 8 });
  play(sim, wait(1.9));
  expect(sim.world.query(PathFollower)).toEqual([]);
  play(sim, wait(0.2));
  expect(sim.text()).toBe('@.,,,.Z');
  expect(sim.world.query(PathFollower)).toEqual(sim.world.query(Zombie));
  play(sim, hold('right', 2));
  expect(where(sim).x).toBe(2);
});

it('stuns the master for the burn time, and no more', () => {
  const sim = house('M..^......@', { smell: 20 });
  playUntil(sim, () => sim.world.query(Fire).length > 0);
  const { x } = where(sim, Master);
  play(sim, 119);
  expect(where(sim, Master).x).toBe(x);
  play(sim, wait(1));
  expect(where(sim, Master).x).toBeCloseTo(x + 1);
});
