import { Health, hurt } from '@tickloom/core';
import { eventsDuring, play, playUntil } from '@tickloom/testing';
import { expect, it } from 'vitest';
import { Caught, Ghost, InMaze } from '../index.ts';
import { ghostOf, hold, maze, playerOf, positionOf, speedOf } from '../scene.fixture.ts';

const AMBUSH = `
  ###########
  #@----C---#
  ###########
  #.#---C---#
  ###########`;

const untilCaught = (sim, options) => playUntil(sim, () => sim.world.events(Caught).length > 0, options);

it('takes a life, leaves Pacman where he is, and sends only the catcher home', () => {
  const sim = maze(AMBUSH);
  untilCaught(sim);
  expect(sim.stats().lives).toBe(2);
  expect(positionOf(sim, playerOf(sim))).toEqual([100, 100]);
  expect(positionOf(sim, ghostOf(sim, 0))).toEqual([0, 100]);
  expect(positionOf(sim, ghostOf(sim, 1))[1]).toBe(300);
});

it.each([0, 1, 2, 3, 4])('counts a head-on pass that begins after %i ticks', (wait) => {
  const sim = maze(AMBUSH);
  expect(eventsDuring(sim, Caught, wait, hold('right', 60))).toHaveLength(1);
});

it('slows every ghost to 1, and spares Pacman, for 180 ticks', () => {
  const sim = maze('########\n#@-CC#.#\n########');
  untilCaught(sim);
  expect(eventsDuring(sim, Caught, 180)).toEqual([]);
  expect([speedOf(sim, ghostOf(sim, 0)), speedOf(sim, ghostOf(sim, 1))]).toEqual([1, 1]);
  expect(eventsDuring(sim, Caught, 15)).toHaveLength(1);
});

it('lets a powered Pacman pass through a ghost, unseen, and harms neither', () => {
  const sim = maze('##########\n#.#--C-o@#\n##########');
  play(sim, 10);
  const { allowance } = sim.world.get(playerOf(sim), InMaze);
  expect(eventsDuring(sim, Caught, 250)).toEqual([]);
  expect(sim.world.get(playerOf(sim), InMaze).allowance).toBe(allowance);
  expect(sim.world.get(ghostOf(sim), Ghost).sees).toBeUndefined();
});

it('ends the game with the last life, and says why', () => {
  const sim = maze(AMBUSH, { arrange: (world) => hurt(world, playerOf({ world }), 2) });
  untilCaught(sim);
  expect(sim.status).toBe('over');
  expect(sim.world.reason).toMatch(/last life on level 1/);
});

it('goes on until both players are dead', () => {
  const sim = maze('############\n#@C#&----C##\n############\n#.##########', {
    arrange(world) {
      for (const entity of world.query(Health)) hurt(world, entity, 2);
    },
  });
  untilCaught(sim);
  expect([sim.status, sim.stats().lives]).toEqual(['playing', 1]);
  play(sim, 1);
  untilCaught(sim);
  expect([sim.status, sim.stats().lives]).toEqual(['over', 0]);
});
