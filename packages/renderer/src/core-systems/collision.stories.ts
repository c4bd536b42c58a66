import type { Meta, StoryObj } from '@storybook/html-vite';
import {
  Collider,
  cells,
  collide,
  collision,
  Direction,
  defineSystem,
  followPath,
  Intent,
  intendStep,
  move,
  movement,
  Position,
  swept,
} from '@tickloom/core';
import { distance } from '@tickloom/grid';
import { drawMeadow, Knight } from '../demo/meadow.fixture.ts';
import { dragged, followPointer } from '../demo/pointer.fixture.ts';
import { entityMarksLayer } from '../index.ts';
import { about, showGame, slider } from '../story.fixture.ts';
import { every, scatterSlimes, spawnBody, TILE, yard } from './yard.fixture.ts';

/**
 * `collision` trims each `Intent` against tiles and bodies, and notes on the `Collider` what was hit. It never pushes
 * anything itself: a game makes its own rule for that out of `Collider.hit`.
 */
export default {
  title: 'Systems/collision',
  parameters: {
    api: ['collision', 'swept', 'cells', 'collide', 'Collider'],
    hint: 'Hold the pointer down to lead the knight.',
  },
} satisfies Meta;

const START = { x: 10, y: 4 };
/** Units a tick. */
const PACE = 16;

const runToPointer = defineSystem('runToPointer', (world) => {
  const knight = world.only(Knight);
  const from = world.get(knight, Position);
  const to = dragged(world) ?? from;
  const share = Math.min(1, PACE / distance(from, to));
  world.add(knight, Intent.with({ x: (to.x - from.x) * share, y: (to.y - from.y) * share }));
});

const stepToPointer = defineSystem('stepToPointer', (world) => {
  const to = dragged(world);
  if (to) followPath(world, world.only(Knight), { x: Math.round(to.x / TILE), y: Math.round(to.y / TILE) });
});

/** Hold the pointer down to lead the knight into the slimes. They are discs to each other, and squares to walls. */
export const FreeBodies: StoryObj<{ slimes: number; radius: number; slides: boolean }> = {
  name: 'collision, swept: free bodies',
  args: { slimes: 24, radius: 45, slides: true },
  argTypes: { slimes: about('How many slimes there are.', slider(1, 80)), radius: slider(20, 50) },
  render: ({ slimes, radius, slides }) => {
    const shove = defineSystem('shove', (world) => {
      for (const body of world.query(Collider)) {
        const collider = world.get(body, Collider);
        if (collider.hit === undefined) continue;
        const from = world.get(body, Position);
        const to = world.get(collider.hit, Position);
        const share = PACE / (2 * radius);
        world.add(collider.hit, Intent.with({ x: (to.x - from.x) * share, y: (to.y - from.y) * share }));
        collider.hit = undefined;
      }
    });
    return showGame({
      game: yard({
        systems: [shove, runToPointer, collision({ shape: swept({ slides: () => slides }) }), movement()],
        setup(world) {
          spawnBody(world, START, Knight, Collider.with({ radius }));
          scatterSlimes(world, slimes, Collider.with({ radius }));
        },
      }),
      input: followPointer,
      scene(stage) {
        drawMeadow(stage, 1);
        const rims = entityMarksLayer({
          query: [Collider],
          draw(pen, at, body, { world }) {
            pen.circle(at, radius / TILE, { colour: world.get(body, Collider).hit ? '#ffd75e' : '#7cc4ff' });
          },
        });
        stage.add(rims);
      },
    });
  },
};

/** Hold the pointer down to lead the knight. `collide` and `move` try a slime's step in the middle of a system. */
export const OnCells: StoryObj<{ slimes: number; pushes: boolean }> = {
  name: 'cells, collide, move: pushing',
  args: { slimes: 24, pushes: true },
  argTypes: {
    pushes: about('Whether the knight pushes a slime that he walks into.'),
    slimes: about('How many slimes there are.', slider(1, 80)),
  },
  render: ({ slimes, pushes }) => {
    const push = defineSystem('push', (world) => {
      const knight = world.only(Knight);
      const collider = world.get(knight, Collider);
      if (!pushes || collider.hit === undefined) return;
      for (const body of [collider.hit, knight]) {
        intendStep(world, body, world.get(knight, Direction));
        collide(world, body);
        move(world, body);
      }
      collider.hit = undefined;
    });
    return showGame({
      game: yard({
        systems: [every(5, stepToPointer), collision({ shape: cells() }), push, movement()],
        setup(world) {
          spawnBody(world, START, Knight);
          scatterSlimes(world, slimes);
        },
      }),
      input: followPointer,
      scene(stage) {
        drawMeadow(stage, 5);
      },
    });
  },
};
