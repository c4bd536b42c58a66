import { Body, createSimulation, placeOf } from '@tickloom/core';
import { createCourse, inspectBoxes, SIDE, TILE_SIZE } from '../boxes/course.ts';
import { boxesGame } from '../boxes/game.ts';
import type { OpenScene } from './scene.ts';
import { showSquares } from './tickloom-squares.ts';

export const open: OpenScene = async (element) => {
  const course = createCourse();
  const simulation = createSimulation(boxesGame(course));
  const { world } = simulation;
  return {
    frame: await showSquares(element, simulation, { query: [Body], tileSize: TILE_SIZE, side: SIDE }),
    answers: () =>
      inspectBoxes(
        course,
        world.query(Body).map((box) => placeOf(world, box)),
      ),
  };
};
