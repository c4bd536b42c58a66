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
import { drawMeadow, WALL } from '../demo/meadow.fixture.ts';
import { followPointer } from '../demo/pointer.fixture.ts';
import type { Stage } from '../index.ts';
import { about, showGame, slider } from '../story.fixture.ts';
import { keepDrawing, paint, scatterSlimes, sketchpad, trailLayer, yard } from './yard.fixture.ts';

interface Controls {
  walkers: number;
  period: number;
}

/**
 * `randomWalk` lets each `Walker` decide once every `period` ticks, by the walk that it is given. One of them leaves a
 * trail. Drag to draw or erase walls in their way.
 */
export default {
  title: 'Systems/randomWalk',
  parameters: {
    api: ['randomWalk', 'Walker', 'anyWay', 'anyFreeCell', 'legs', 'randomGoals', 'anyHeading', 'straightLines'],
    hint: 'Drag to draw or erase walls.',
  },
} satisfies Meta;

const argTypes = { walkers: about('How many slimes there are.', slider(1, 60)), period: slider(1, 40) };
const disc = Collider.with({ radius: 40 });

const drawn = sketchpad();

function drawWalkers(stage: Stage, glide: number): void {
  keepDrawing(stage, drawn);
  drawMeadow(stage, glide);
  stage.add(trailLayer(glide));
}

/** Tries a step in any way, and wastes the try if that way is blocked. */
export const AnyWay: StoryObj<Controls> = {
  name: 'anyWay: wander',
  args: { walkers: 8, period: 8 },
  argTypes,
  render: ({ walkers, period }) =>
    showGame({
      game: yard(
        {
          systems: [paint(WALL), randomWalk({ walk: anyWay() }), collision(), movement()],
          setup: (world) => scatterSlimes(world, walkers, Walker.with({ period })),
        },
        drawn,
      ),
      input: followPointer,
      scene: (stage) => drawWalkers(stage, period),
    }),
};

/** Steps to any of the eight neighbours that is free, so it keeps moving in a crowd. */
export const AnyFreeCell: StoryObj<Controls> = {
  name: 'anyFreeCell',
  args: { walkers: 30, period: 10 },
  argTypes,
  render: ({ walkers, period }) =>
    showGame({
      game: yard(
        {
          systems: [paint(WALL), randomWalk({ walk: anyFreeCell() }), collision(), movement()],
          setup: (world) => scatterSlimes(world, walkers, Walker.with({ period })),
        },
        drawn,
      ),
      input: followPointer,
      scene: (stage) => drawWalkers(stage, period),
    }),
};

/** Walks straight legs, and turns at a junction unless it has done so within `turnWait` steps. */
export const Legs: StoryObj<Controls & { max: number; turnWait: number }> = {
  name: 'legs: patrol',
  args: { walkers: 5, period: 5, max: 12, turnWait: 6 },
  argTypes: { ...argTypes, max: slider(3, 20), turnWait: slider(0, 20) },
  render: ({ walkers, period, max, turnWait }) =>
    showGame({
      game: yard(
        {
          systems: [paint(WALL), randomWalk({ walk: legs({ min: 3, max, turnWait }) }), collision(), movement()],
          setup: (world) => scatterSlimes(world, walkers, Walker.with({ period }), Leg),
        },
        drawn,
      ),
      input: followPointer,
      scene: (stage) => drawWalkers(stage, period),
    }),
};

/** Finds its way to one random tile after another, in any gait that `pathfind` has. */
export const RandomGoals: StoryObj<Controls & { speed: number }> = {
  name: 'randomGoals',
  args: { walkers: 4, period: 10, speed: 12 },
  argTypes: {
    ...argTypes,
    walkers: about('How many slimes there are.', slider(1, 16)),
    speed: about('The `Speed` of each slime, in units a tick.', slider(1, 40)),
  },
  render: ({ walkers, period, speed }) =>
    showGame({
      game: yard(
        {
          systems: [paint(WALL), randomWalk({ walk: randomGoals({ gait: freeStrides() }) }), movement()],
          setup: (world) =>
            scatterSlimes(world, walkers, Walker.with({ period }), Trip, Speed.with({ value: speed }), disc),
        },
        drawn,
      ),
      input: followPointer,
      scene: (stage) => drawWalkers(stage, 1),
    }),
};

/** Pushes along a new heading after every decision. */
export const AnyHeading: StoryObj<Controls & { speed: number }> = {
  name: 'anyHeading',
  args: { walkers: 8, period: 30, speed: 7 },
  argTypes: { ...argTypes, speed: about('The `Speed` of each slime, in units a tick.', slider(1, 40)) },
  render: ({ walkers, period, speed }) =>
    showGame({
      game: yard(
        {
          systems: [paint(WALL), randomWalk({ walk: anyHeading() }), collision({ shape: swept() }), movement()],
          setup: (world) => scatterSlimes(world, walkers, Walker.with({ period }), Speed.with({ value: speed }), disc),
        },
        drawn,
      ),
      input: followPointer,
      scene: (stage) => drawWalkers(stage, 1),
    }),
};

/** Keeps its heading until it hits something, and draws another at the next decision. */
export const StraightLines: StoryObj<Controls & { speed: number }> = {
  name: 'straightLines: bounce',
  args: { walkers: 8, period: 10, speed: 12 },
  argTypes: { ...argTypes, speed: about('The `Speed` of each slime, in units a tick.', slider(1, 40)) },
  render: ({ walkers, period, speed }) =>
    showGame({
      game: yard(
        {
          systems: [paint(WALL), randomWalk({ walk: straightLines() }), collision({ shape: swept() }), movement()],
          setup: (world) => scatterSlimes(world, walkers, Walker.with({ period }), Speed.with({ value: speed }), disc),
        },
        drawn,
      ),
      input: followPointer,
      scene: (stage) => drawWalkers(stage, 1),
    }),
};
