import { Health, hurt, LightSource } from '@tickloom/core';
import { eventsDuring, play, playUntil } from '@tickloom/testing';
import { expect, it } from 'vitest';
import { Escaped, InMaze, Pacman } from '../index.ts';
import { hold, maze, playerOf, positionOf } from '../scene.fixture.ts';

it('wraps through a side portal, or a top one, while dots remain', () => {
  const side = maze('#####\n-@#--\n##.##');
  play(side, 25);
  expect(positionOf(side, playerOf(side))).toEqual([425, 100]);
  const top = maze('#-###\n#@#.#\n#####\n#-###');
  play(top, hold('up', 25));
  expect(positionOf(top, playerOf(top))).toEqual([100, 325]);
});

it('stops in a portal whose opposite edge is closed', () => {
  const sim = maze('#-###\n#@#.#\n#####');
  play(sim, hold('up', 60));
  expect(positionOf(sim, playerOf(sim))).toEqual([100, 0]);
  expect(sim.stats().level).toBe(1);
});

it.each([
  ['a side portal', '#####\n-.@--\n#####', 'left'],
  ['a portal whose opposite edge is closed', '#-###\n#.@##\n#####', 'up'],
  ['the side of a wide one', '#-.@#\n#####\n#####', 'up'],
])('ends the level through %s once the dots are gone', (_, picture, way) => {
  const sim = maze(picture);
  expect(eventsDuring(sim, Escaped, hold(way, 40))).toHaveLength(1);
  expect(sim.stats()).toMatchObject({ level: 2, score: 5010, lives: 3 });
});

it.each([
  [600, 5000],
  [599, 4500],
  [60, 500],
  [59, 0],
])('pays for each whole 60 of an allowance of %i, and renews it', (allowance, bonus) => {
  const sim = maze('###\n-@-\n###', {
    arrange: (world) => Object.assign(world.get(playerOf({ world }), InMaze), { allowance }),
  });
  play(sim, 30);
  expect(sim.stats().score).toBe(bonus);
  expect(sim.world.get(playerOf(sim), InMaze).allowance).toBe(600);
});

it('waits for both players, and pays each his own bonus', () => {
  const sim = maze('##########\n-@#&------\n##########', {
    arrange: (world) => Object.assign(world.get(playerOf({ world }, 1), InMaze), { allowance: 130 }),
  });
  play(sim, 40);
  expect(sim.stats().level).toBe(1);
  expect(sim.world.query(LightSource)).toEqual([playerOf(sim, 1)]);
  play(sim, 60);
  expect(sim.stats().level).toBe(2);
  expect([0, 1].map((player) => sim.world.get(playerOf(sim, player), Pacman).score)).toEqual([5000, 1000]);
});

it('brings a dead player back in the next level with 1 life', () => {
  const sim = maze('##########\n#&C#######\n##########\n--------@-\n##########', {
    arrange: (world) => hurt(world, playerOf({ world }, 1), 2),
  });
  playUntil(sim, () => sim.stats().lives === 3);
  playUntil(sim, () => sim.stats().level === 2);
  expect([0, 1].map((player) => sim.world.get(playerOf(sim, player), Health).current)).toEqual([3, 1]);
  expect(sim.world.query(InMaze)).toHaveLength(2);
});
