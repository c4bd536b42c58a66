import type { Meta, StoryObj } from '@storybook/html-vite';
import { blank } from '../demo/game.fixture.ts';
import { drawGround } from '../demo/meadow.fixture.ts';
import { fireLayer, shadowLightLayer } from '../index.ts';
import { about, showGame, slider } from '../story.fixture.ts';
import { pointerPlace } from './pointer-place.fixture.ts';

/** `fireLayer` draws flames and embers on tiles and entities. Their light is a light layer's job. */
export default {
  title: 'Renderer/Fire',
  parameters: { api: ['fireLayer', 'Fire'], hint: 'Point to move the torch.' },
} satisfies Meta;

export const Blaze: StoryObj<{ size: number; torch: number }> = {
  name: 'fireLayer: flames, torch',
  args: { size: 1, torch: 0.5 },
  argTypes: { size: slider(0, 1, 0.1), torch: about('The `size` of the flame under the pointer.', slider(0, 1, 0.1)) },
  render: ({ size, torch }) =>
    showGame({
      game: blank(17, 11),
      scene(stage) {
        const place = pointerPlace(stage, { x: 3, y: 7 });
        const fires = () => [...[7, 8, 9].map((x) => ({ x, y: 5, size })), { ...place, size: torch }];
        const lamps = () => fires().map(({ x, y, size }) => ({ x, y, reach: 7 * size, colour: '#fa4', flicker: 0.25 }));
        drawGround(stage);
        stage.add(shadowLightLayer({ lamps }), fireLayer({ fires }));
      },
    }),
};
