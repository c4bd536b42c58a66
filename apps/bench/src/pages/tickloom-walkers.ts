import { createSimulation, Walker } from '@tickloom/core';
import { createArena, inspectWalkers, RADIUS, TILE_SIZE } from '../walkers/arena.ts';
import { placesOf, walkersGame } from '../walkers/game.ts';
import type { OpenScene } from './scene.ts';
import { showSquares } from './tickloom-squares.ts';

export const open: OpenScene = async (element) => {
  const arena = createArena();
  const simulation = createSimulation(walkersGame(arena));
  return {
    frame: await showSquares(element, simulation, { query: [Walker], tileSize: TILE_SIZE, side: 2 * RADIUS }),
    answers: () => inspectWalkers(arena, placesOf(simulation.world)),
  };
};
