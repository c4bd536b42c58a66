import type { Meta, StoryObj } from '@storybook/html-vite';
import {
  anyFreeCell,
  anyHeading,
  anyWay,
  Collider,
  collision,
  freeStrides,
  Leg,
  legs,
  movement,
  randomGoals,
  randomWalk,
  Speed,
  straightLines,
  swept,
  Trip,
  Walker,
} from '@tickloom/core';
import { drawGround } from '../demo/meadow.fixture.ts';
import type { Stage } from '../index.ts';
import { showGame, slider } from '../story.fixture.ts';
import { bodyLayer, drawWalls, scatterSlimes, trailLayer, yard } from './yard.fixture.ts';

interface Controls {
  walkers: number;
  period: number;
}

/**
 * `randomWalk` lets each `Walker` decide once every `period` ticks, by the walk that it is given. One of them leaves a
 * trail. Drag to draw or erase walls in their way.
 */
export default { title: 'Systems/randomWalk' } satisfies Meta;

const argTypes = { walkers: slider(1, 60), period: slider(1, 40) };
const disc = Collider.with({ radius: 40 });

function drawWalkers(glide = 1): { tileSize: number; scene(stage: Stage): void } {
  return {
    tileSize: 8,
    scene(stage): void {
      drawGround(stage);
      stage.add(trailLayer(glide), bodyLayer(stage, glide));
    },
  };
}

/** Tries a step in any way, and wastes the try if that way is blocked. */
export const AnyWay: StoryObj<Controls> = {
  args: { walkers: 8, period: 8 },
  argTypes,
  render: ({ walkers, period }) =>
    showGame({
      game: yard({
        systems: [drawWalls, randomWalk({ walk: anyWay() }), collision(), movement()],
        setup: (world) => scatterSlimes(world, walkers, Walker.with({ period })),
      }),
      ...drawWalkers(period),
    }),
};

/** Steps to any of the eight neighbours that is free, so it keeps moving in a crowd. */
export const AnyFreeCell: StoryObj<Controls> = {
  args: { walkers: 30, period: 10 },
  argTypes,
  render: ({ walkers, period }) =>
    showGame({
      game: yard({
        systems: [drawWalls, randomWalk({ walk: anyFreeCell() }), collision(), movement()],
        setup: (world) => scatterSlimes(world, walkers, Walker.with({ period })),
      }),
      ...drawWalkers(period),
    }),
};

/** Walks straight legs, and turns at a junction unless it has done so within `turnWait` steps. */
export const Legs: StoryObj<Controls & { max: number; turnWait: number }> = {
  args: { walkers: 5, period: 5, max: 12, turnWait: 6 },
  argTypes: { ...argTypes, max: slider(3, 20), turnWait: slider(0, 20) },
  render: ({ walkers, period, max, turnWait }) =>
    showGame({
      game: yard({
        systems: [drawWalls, randomWalk({ walk: legs({ min: 3, max, turnWait }) }), collision(), movement()],
        setup: (world) => scatterSlimes(world, walkers, Walker.with({ period }), Leg),
      }),
      ...drawWalkers(period),
    }),
};

/** Finds its way to one random tile after another, in any gait that `pathfind` has. */
export const RandomGoals: StoryObj<Controls & { speed: number }> = {
  args: { walkers: 4, period: 10, speed: 12 },
  argTypes: { ...argTypes, walkers: slider(1, 16), speed: slider(1, 40) },
  render: ({ walkers, period, speed }) =>
    showGame({
      game: yard({
        systems: [drawWalls, randomWalk({ walk: randomGoals({ gait: freeStrides() }) }), movement()],
        setup: (world) =>
          scatterSlimes(world, walkers, Walker.with({ period }), Trip, Speed.with({ value: speed }), disc),
      }),
      ...drawWalkers(),
    }),
};

/** Pushes along a new heading after every decision. */
export const AnyHeading: StoryObj<Controls & { speed: number }> = {
  args: { walkers: 8, period: 30, speed: 7 },
  argTypes: { ...argTypes, speed: slider(1, 40) },
  render: ({ walkers, period, speed }) =>
    showGame({
      game: yard({
        systems: [drawWalls, randomWalk({ walk: anyHeading() }), collision({ shape: swept() }), movement()],
        setup: (world) => scatterSlimes(world, walkers, Walker.with({ period }), Speed.with({ value: speed }), disc),
      }),
      ...drawWalkers(),
    }),
};

/** Keeps its heading until it hits something, and draws another at the next decision. */
export const StraightLines: StoryObj<Controls & { speed: number }> = {
  args: { walkers: 8, period: 10, speed: 12 },
  argTypes: { ...argTypes, speed: slider(1, 40) },
  render: ({ walkers, period, speed }) =>
    showGame({
      game: yard({
        systems: [drawWalls, randomWalk({ walk: straightLines() }), collision({ shape: swept() }), movement()],
        setup: (world) => scatterSlimes(world, walkers, Walker.with({ period }), Speed.with({ value: speed }), disc),
      }),
      ...drawWalkers(),
    }),
};
