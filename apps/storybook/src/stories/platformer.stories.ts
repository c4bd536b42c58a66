import type { Meta, StoryObj } from '@storybook/html-vite';
import {
  Body,
  Controller,
  defineGame,
  Platform,
  PlayerControlled,
  Position,
  platformer,
  Track,
  Velocity,
} from '@tickloom/core';
import { Grid } from '@tickloom/grid';
import { defineView, wayControls } from '@tickloom/player';
import { bakeAtlas, entityMarksLayer, plot, type Stage, tileLayer } from '@tickloom/renderer';
import { PLAIN_RULES, PLAIN_VIEW, play } from './play.fixture.ts';

/** The `platformer` kit has bodies run, jump and climb among slopes, ladders, one-way floors and moving platforms. */
export default {
  title: 'Kits/Platformer bodies',
  parameters: {
    api: ['platformer', 'Controller', 'Body', 'Platform', 'Track', 'Sensor'],
    hint: 'Click, then run and climb with the arrow keys. Space jumps.',
  },
} satisfies Meta;

const course = Grid.fromText(
  [
    '....................',
    '....................',
    '....................',
    '.............###H###',
    '................H...',
    '...====.........H...',
    '................H...',
    '........<##>....H...',
    '.......<####>...H...',
    '####################',
  ],
  { legend: { '.': 0, '#': 1, '=': 2, H: 3, '<': 4, '>': 5 } },
);

/** Each kind of tile is a frame of one sprite, and each body is the box that the kit sees. */
function drawCourse(stage: Stage): void {
  const shapes: ((x: number, y: number) => boolean)[] = [
    () => true,
    (_x, y) => y < 2,
    (x, y) => x % 7 === 0 || y % 4 === 0,
    (x, y) => x + y >= 7,
    (x, y) => y >= x,
  ];
  const tiles = shapes.map((covers) => plot(8, 8, (x, y) => (covers(x, y) ? 'g' : '.')));
  const atlas = stage.own(bakeAtlas({ palette: { g: '#5a8' }, sprites: { tiles } }));
  stage.add(tileLayer({ texture: (tile) => (tile === 0 ? undefined : atlas.texture('tiles', tile - 1)) }));
  stage.add(
    entityMarksLayer({
      query: [Velocity],
      draw(pen, at, entity, { world }) {
        const isHero = world.has(entity, Body);
        const { width, height } = isHero ? world.get(entity, Body) : world.get(entity, Platform);
        const box = { x: at.x + (1 - width) / 2, y: at.y + (1 - height) / 2, width, height };
        pen.fill(box, { colour: isHero ? '#ffd75e' : '#7cc4ff' });
      },
    }),
  );
}

const range = (min: number, max: number, step: number) => ({ control: { type: 'range', min, max, step } }) as const;

export const Course: StoryObj<{ runSpeed: number; jumpHeight: number; jumpCut: number; coyoteTicks: number }> = {
  name: 'platformer: jump, gravity, physics, slopes, ladders',
  args: { runSpeed: 0.125, jumpHeight: 4.25, jumpCut: 0.45, coyoteTicks: 6 },
  argTypes: {
    runSpeed: range(0.05, 0.3, 0.025),
    jumpHeight: range(1, 7, 0.25),
    jumpCut: range(0, 1, 0.05),
    coyoteTicks: range(0, 30, 1),
  },
  render: (feel) => {
    const input = { held: ['left', 'right', 'up', 'down', 'jump'] } as const;
    const game = defineGame({
      ...PLAIN_RULES,
      id: 'course',
      clock: 60,
      input,
      systems: [platformer({ input, tiles: { 1: 'solid', 2: 'oneWay', 3: 'ladder', 4: 'slopeUp', 5: 'slopeDown' } })],
      setup(world) {
        const stops = [8, 11].map((x) => ({ x, y: 3 }));
        world.map.reset(course.width, course.height, course.tiles);
        world.spawn(Position.with({ x: 2, y: 8 }), Velocity, Body, Controller.with(feel), PlayerControlled);
        world.spawn(Position.with(stops[0]), Velocity, Platform.with({ width: 2 }), Track.with({ stops, pause: 30 }));
      },
    });
    return play(
      defineView({
        ...PLAIN_VIEW,
        game,
        stage: { tileSize: 8, background: 0x10131c },
        controls: [...wayControls({ diagonals: true }), { action: 'jump', label: 'Jump', keys: ['Space'], pad: 'a' }],
        scene: drawCourse,
      }),
    );
  },
};
