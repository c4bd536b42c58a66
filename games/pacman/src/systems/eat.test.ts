import { eventsDuring, play, playUntil } from '@tickloom/testing';
import { expect, it } from 'vitest';
import { Ate, InMaze, PortalsOpened } from '../index.ts';
import { maze, playerOf, speedOf } from '../scene.fixture.ts';

it('scores 10 for a dot and 50 for a power-up, and opens the portals only when both are gone', () => {
  const sim = maze('######\n#o..@#\n######');
  expect(eventsDuring(sim, PortalsOpened, 30)).toEqual([]);
  expect(sim.stats()).toMatchObject({ score: 20, dots: 0 });
  expect(eventsDuring(sim, PortalsOpened, 30)).toHaveLength(1);
  expect(sim.stats().score).toBe(70);
});

it('gives speed 10 for 300 ticks after a power-up', () => {
  const sim = maze('######\n#.#o@#\n######');
  playUntil(sim, () => sim.world.events(Ate).length > 0);
  play(sim, 300);
  expect(speedOf(sim, playerOf(sim))).toBe(10);
  play(sim, 1);
  expect(speedOf(sim, playerOf(sim))).toBe(7);
});

it('restarts the 5 s at another power-up', () => {
  const sim = maze('#########\n#.#o--o@#\n#########');
  playUntil(sim, () => sim.stats().score === 100);
  expect(sim.world.get(playerOf(sim), InMaze).power).toBe(300);
});

it('shares one set of dots between two players, and gives each his own score', () => {
  const sim = maze('##########\n#&...#o.@#\n##########');
  const eaters = eventsDuring(sim, Ate, 60).map(({ player }) => player);
  expect(eaters.sort()).toEqual([0, 0, 1, 1, 1]);
  expect(sim.stats()).toMatchObject({ score: 90, dots: 0 });
});
