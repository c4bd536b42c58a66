import { createSimulation, tileOf } from '@tickloom/core';
import { checkGame, checkOnline, play } from '@tickloom/testing';
import { expect, it } from 'vitest';
import game, { Chaser, InMaze, Pacman } from './index.ts';
import { LAYOUTS } from './maps/layouts/index.ts';
import { fromLayout } from './maps/maze.ts';
import { playerOf, positionOf } from './scene.fixture.ts';

const settings = { players: 4 };
const SEATS = [0, 1, 2, 3];

it('starts the third and fourth players apart from the first two, and gives each his own keys and score', () => {
  const sim = createSimulation(game, { settings });
  expect(SEATS.map((player) => positionOf(sim, playerOf(sim, player)))).toEqual([
    [1350, 2300],
    [1350, 2300],
    [1200, 2000],
    [1500, 2000],
  ]);
  play(sim, 180);
  for (let tick = 0; tick < 30; tick++) sim.step([], [], ['down'], []);
  expect([2, 3].map((player) => tileOf(sim.world, playerOf(sim, player)))).toEqual([
    { x: 12, y: 22 },
    { x: 17, y: 20 },
  ]);
  expect(SEATS.map((player) => sim.world.get(playerOf(sim, player), Pacman).score)).toEqual([20, 20, 30, 30]);
  expect(sim.stats()).toMatchObject({ lives: 12, score: 100 });
});

it('has more Chasers for more than two', () => {
  const chasers = (players) => createSimulation(game, { settings: { players } }).world.query(Chaser).length;
  expect([1, 2, 3, 4].map(chasers)).toEqual([3, 3, 6, 7]);
});

it.each([...Object.entries(LAYOUTS), ['a maze with no room to spare', '### #-P ##G']])(
  'starts four players on the floor of %s',
  (_, layout) => {
    const { world } = createSimulation(game, { settings, content: { tiles: fromLayout(layout) } });
    const tiles = world.query(InMaze).map((pacman) => tileOf(world, pacman));
    expect(tiles.filter(({ x, y }) => world.map.isOpen(x, y))).toHaveLength(4);
  },
);

it('is nothing but its seed and its inputs for four, over a bad network too', () => {
  checkGame(game, { seeds: [1], ticks: 300, settings });
  checkOnline(game, { settings, seeds: [1], seconds: 8 });
});
