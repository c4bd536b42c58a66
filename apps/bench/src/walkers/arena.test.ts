import { createSimulation } from '@tickloom/core';
import { expect, test } from 'vitest';
import { createArena, inspectWalkers } from './arena.ts';
import { placesOf, walkersGame } from './game.ts';

const arena = createArena({ walkers: 100, width: 24, height: 20 });

test('our walkers walk, and stay out of walls and of each other', () => {
  const simulation = createSimulation(walkersGame(arena));
  for (let tick = 0; tick < 120; tick++) simulation.step([]);
  expect(inspectWalkers(arena, placesOf(simulation.world))).toEqual([
    'next to none of 100 still at the start',
    'next to none of 100 in a wall',
    'next to none of 100 deep in another',
  ]);
});

test('an engine that skips the work gives other answers', () => {
  expect(inspectWalkers(arena, arena.walkers)).toContain('100 of 100 still at the start');
  const heap = arena.walkers.map(() => ({ x: 0, y: 0 }));
  expect(inspectWalkers(arena, heap).slice(1)).toEqual(['100 of 100 in a wall', '100 of 100 deep in another']);
});
