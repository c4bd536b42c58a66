import { play } from '@tickloom/testing';
import { expect, it } from 'vitest';
import { hold, maze, playerOf, positionOf } from '../scene.fixture.ts';

const FORK = `
  #########
  #------@#
  ####-####
  #.##-####
  #########`;

function after(picture, ...script) {
  const sim = maze(picture);
  play(sim, ...script);
  return positionOf(sim, playerOf(sim));
}

it('moves 7 a tick, and keeps going until blocked', () => {
  expect(after(FORK, 10)).toEqual([630, 100]);
  expect(after(FORK, 200)).toEqual([100, 100]);
});

it('turns at the centre of a tile', () => {
  expect(after(FORK, hold('down', 43))).toEqual([400, 101]);
});

it('reverses anywhere', () => {
  expect(after(FORK, 5, 'right')).toEqual([672, 100]);
});

it('remembers a turn for 30 ticks after its release, and no longer', () => {
  expect(after(FORK, 12, 'down', 30)).toEqual([400, 101]);
  expect(after(FORK, 11, 'down', 31)).toEqual([399, 100]);
});

it('steers each player by his own input, and lets them pass through each other', () => {
  const sim = maze('#######\n#&---@#\n#######\n#.#####');
  for (let tick = 0; tick < 60; tick++) sim.step();
  sim.step([], ['left']);
  expect([positionOf(sim, playerOf(sim, 0)), positionOf(sim, playerOf(sim, 1))]).toEqual([
    [100, 100],
    [493, 100],
  ]);
});
