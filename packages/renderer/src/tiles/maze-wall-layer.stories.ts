import type { Meta, StoryObj } from '@storybook/html-vite';
import { maze } from '../demo/maze.fixture.ts';
import { mazeWallLayer } from '../index.ts';
import { colourPicker, showGame, slider } from '../story.fixture.ts';

/** `mazeWallLayer` joins the walls of any grid into rounded outlines. It needs no art. */
export default { title: 'Renderer/Maze walls', parameters: { api: ['mazeWallLayer'] } } satisfies Meta;

export const MazeWalls: StoryObj<{ colour: string; inset: number; width: number; glow: number }> = {
  name: 'mazeWallLayer: neon outlines',
  args: { colour: '#3d6bff', inset: 0.1875, width: 0.125, glow: 0.4 },
  argTypes: {
    colour: colourPicker,
    inset: slider(0, 0.375, 0.0625),
    width: slider(0.0625, 0.25, 0.0625),
    glow: slider(0, 1, 0.05),
  },
  render: (args) =>
    showGame({
      game: maze,
      tileSize: 16,
      background: '#05050c',
      scene(stage) {
        stage.add(mazeWallLayer(args));
      },
    }),
};
