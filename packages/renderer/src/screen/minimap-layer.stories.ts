import type { Meta, StoryObj } from '@storybook/html-vite';
import { drawMeadow, Knight, meadow, Slime, STRIDE, WALL } from '../demo/meadow.fixture.ts';
import { type MinimapLayerOptions, minimapLayer } from '../index.ts';
import { showGame, slider } from '../story.fixture.ts';

/** `minimapLayer` shows the whole map, dots for entities and the camera's frame in a corner of the screen. */
export default { title: 'Renderer/Minimap', parameters: { api: ['minimapLayer', 'MinimapDots'] } } satisfies Meta;

export const Minimap: StoryObj<Pick<MinimapLayerOptions, 'corner' | 'size'>> = {
  name: 'minimapLayer: radar',
  args: { corner: 'top-right', size: 200 },
  argTypes: {
    corner: { control: 'radio', options: ['top-left', 'top-right', 'bottom-left', 'bottom-right'] },
    size: slider(60, 400, 20),
  },
  render: (args) =>
    showGame({
      game: meadow({ width: 60, height: 40, slimes: 40 }),
      scene(stage) {
        drawMeadow(stage);
        stage.camera.follow({ query: [Knight], glide: STRIDE, tiles: 13 });
        stage.add(
          minimapLayer({
            colour: (tile) => (tile === WALL ? '#6b7389' : '#1d3a29'),
            dots: [
              { query: [Slime], colour: '#6fe0c8' },
              { query: [Knight], colour: '#fff', size: 2 },
            ],
            ...args,
          }),
        );
      },
    }),
};
