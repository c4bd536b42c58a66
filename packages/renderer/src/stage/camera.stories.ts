import type { Meta, StoryObj } from '@storybook/html-vite';
import { Collected, drawMeadow, Knight, meadow, STRIDE } from '../demo/meadow.fixture.ts';
import { showGame, slider } from '../story.fixture.ts';

/** `stage.camera` fits an area or follows an entity. */
export default { title: 'Renderer/Camera' } satisfies Meta;

/** It trails the knight, and stops at the edges of the map. */
export const Follow: StoryObj<{ tiles: number; lag: number }> = {
  args: { tiles: 11, lag: 0.2 },
  argTypes: { tiles: slider(5, 40), lag: slider(0, 1, 0.05) },
  render: (args) =>
    showGame({
      game: meadow({ width: 60, height: 40, slimes: 60 }),
      tileSize: 8,
      scene(stage) {
        drawMeadow(stage);
        stage.camera.follow({ query: [Knight], glide: STRIDE, ...args });
      },
    }),
};

/** Without an `area`, it fits the whole map. */
export const Fit: StoryObj<{ width: number; height: number; margin: number }> = {
  args: { width: 21, height: 12, margin: 1 },
  argTypes: { width: slider(1, 21), height: slider(1, 12), margin: slider(0, 5, 0.5) },
  render: ({ width, height, margin }) =>
    showGame({
      game: meadow(),
      tileSize: 8,
      scene(stage) {
        drawMeadow(stage);
        stage.camera.fit({ area: { x: 0, y: 0, width, height }, margin });
      },
    }),
};

/** Each coin shakes the picture, unless the user wants reduced motion. */
export const Shake: StoryObj<{ strength: number; seconds: number }> = {
  args: { strength: 0.25, seconds: 0.4 },
  argTypes: { strength: slider(0, 1, 0.05), seconds: slider(0.1, 2, 0.1) },
  render: (args) =>
    showGame({
      game: meadow(),
      tileSize: 8,
      scene(stage) {
        drawMeadow(stage);
        stage.onEvent(Collected, () => stage.camera.shake(args));
      },
    }),
};
