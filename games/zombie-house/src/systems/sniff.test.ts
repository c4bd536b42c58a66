import { PathFollower, placeOf, Walker } from '@tickloom/core';
import { distance } from '@tickloom/grid';
import { eventsDuring, play, playUntil } from '@tickloom/testing';
import { expect, it } from 'vitest';
import { Roused, Zombie } from '../index.ts';
import { hold, house, wait, where } from '../scene.fixture.ts';

const BEND = `
  @#Z
  .#.
  ...`;

it.each([
  [5, 0],
  [6, 1],
])('with a smell of %d, smells by the walk round a wall and not through it', (smell, roused) => {
  expect(eventsDuring(house(BEND, { smell }), Roused, wait(3))).toHaveLength(roused);
});

it.each(['Z', 'L'])('makes %s chase from its next decision, at chase speed', (letter) => {
  const sim = house(`@.....${letter}`, { smell: 6, chaseSpeed: 2 });
  play(sim, wait(1));
  expect(where(sim, Zombie).x).toBe(6);
  play(sim, wait(1));
  expect(where(sim, Zombie).x).toBe(4);
});

it('follows the path round corners to the player', () => {
  const sim = house(BEND, { smell: 6 });
  play(sim, wait(7));
  expect(sim.world.reason).toBe('A zombie caught you.');
});

it('gives up only at a decision', () => {
  const sim = house('Z..@........', { smell: 3, chaseSpeed: 0.1, runSpeed: 8 });
  play(sim, 61, hold('right run', 0.5));
  playUntil(sim, () => sim.world.query(PathFollower).length === 0);
  expect(sim.tick).toBe(121);
});

it('brings a pack through a doorway without one walking through another', () => {
  const sim = house('ZZL#......\nZLZ.......\nLZZ#.....@', { smell: 20 });
  const places = () => sim.world.query(Walker).map((zombie) => placeOf(sim.world, zombie));
  let closest = Infinity;
  while (sim.status === 'playing' && sim.tick < 1200) {
    sim.step();
    closest = Math.min(closest, ...places().flatMap((a, i, all) => all.slice(0, i).map((b) => distance(a, b))));
  }
  expect(sim.status).toBe('lost');
  expect(closest).toBeCloseTo(0.6, 2);
});
