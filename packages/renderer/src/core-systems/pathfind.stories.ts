import type { Meta, StoryObj } from '@storybook/html-vite';
import {
  Collider,
  cellSteps,
  centreOf,
  defineSystem,
  distancesTo,
  freeStrides,
  movement,
  PathFollower,
  Position,
  pathfind,
  Speed,
  tileOf,
} from '@tickloom/core';
import { Coin, drawGround, Slime } from '../demo/meadow.fixture.ts';
import { marksLayer } from '../index.ts';
import { oneOf, showGame, slider } from '../story.fixture.ts';
import { bodyLayer, drawWalls, every, spawnBody, TILE, yard } from './yard.fixture.ts';

/** `pathfind` steers each `PathFollower` down a distance field that all followers of one goal share. */
export default { title: 'Systems/pathfind' } satisfies Meta;

const GOAL = { x: 18, y: 6 };

const startOver = defineSystem('startOver', (world) => {
  world.query(Slime).forEach((slime, index) => {
    const { x, y } = tileOf(world, slime);
    if (x === GOAL.x && y === GOAL.y) world.add(slime, Position.with(centreOf(world, { x: 1, y: 1 + index * 2 })));
  });
});

/** Drag over grass to draw walls, and over walls to erase them. The paths follow at once. */
export const DrawWalls: StoryObj<{ gait: 'cellSteps' | 'freeStrides'; followers: number; distances: boolean }> = {
  args: { gait: 'cellSteps', followers: 3, distances: true },
  argTypes: { gait: oneOf('cellSteps', 'freeStrides'), followers: slider(1, 5) },
  render: ({ gait, followers, distances }) => {
    const ticksAStep = gait === 'cellSteps' ? 8 : 1;
    const steer = pathfind({ gait: gait === 'cellSteps' ? cellSteps() : freeStrides() });
    return showGame({
      game: yard({
        systems: [drawWalls, every(ticksAStep, startOver), every(ticksAStep, steer), movement()],
        setup(world) {
          const target = spawnBody(world, GOAL, Coin);
          const body = [Speed.with({ value: TILE / 8 }), Collider.with({ radius: 0.4 * TILE })];
          for (let index = 0; index < followers; index++) {
            spawnBody(world, { x: 1, y: 1 + index * 2 }, Slime, PathFollower.with({ target }), ...body);
          }
        },
      }),
      tileSize: 8,
      scene(stage) {
        drawGround(stage);
        const paths = marksLayer((pen, { world }) => {
          const field = distancesTo(world, GOAL);
          for (const slime of world.query(Slime)) {
            let from = tileOf(world, slime);
            for (let way = field.next(from.x, from.y); way; way = field.next(from.x, from.y)) {
              const to = { x: from.x + way.x, y: from.y + way.y };
              pen.line(from, to, { colour: '#d9962b', width: 0.125 });
              from = to;
            }
          }
          for (const tile of distances ? world.map.places() : []) {
            const steps = field.at(tile.x, tile.y);
            if (steps < Infinity) pen.text(steps, tile, { size: 0.25, alpha: 0.6 });
          }
        });
        stage.add(paths, bodyLayer(stage, ticksAStep));
      },
    });
  },
};
