import type { Meta, StoryObj } from '@storybook/html-vite';
import { maze } from '../demo/maze.fixture.ts';
import { drawGround, drawMeadow, meadow, STRIDE, WALL } from '../demo/meadow.fixture.ts';
import { floodLightLayer, shadowLightLayer } from '../index.ts';
import { about, colourPicker, showGame, slider } from '../story.fixture.ts';
import { pointerPlace } from './pointer-place.fixture.ts';

/** A light layer blacks out all below it, except where a `LightSource` or a lamp shines. */
export default {
  title: 'Renderer/Light',
  parameters: {
    api: ['shadowLightLayer', 'floodLightLayer', 'Lamp', 'LightLayer'],
    hint: 'Point to move the lamp.',
  },
} satisfies Meta;

type Controls = { resolution: number; haze: number; reach: number; colour: string; flicker: number };

const argTypes = {
  resolution: slider(1, 9),
  haze: slider(0, 0.5, 0.02),
  reach: slider(1, 16, 0.5),
  colour: colourPicker,
  flicker: slider(0, 1, 0.05),
};

/** Pillars cast soft shadows, from the lamp and from the knight's `LightSource`. */
export const Shadows: StoryObj<Controls> = {
  name: 'shadowLightLayer: shadows, fog of war',
  args: { resolution: 7, haze: 0.08, reach: 9, colour: '#ffb860', flicker: 0.2 },
  argTypes,
  render: ({ resolution, haze, ...lamp }) =>
    showGame({
      game: meadow(),
      scene(stage) {
        const place = pointerPlace(stage, { x: 5, y: 6 });
        drawMeadow(stage);
        stage.add(shadowLightLayer({ resolution, haze, glide: STRIDE, lamps: () => [{ ...place, ...lamp }] }));
      },
    }),
};

/** Light rounds corners, soaks through walls at a cost, and wraps through the tunnel. */
export const Flood: StoryObj<Controls & { wallCost: number }> = {
  name: 'floodLightLayer: lighting round corners',
  args: { resolution: 7, haze: 0.08, reach: 14, colour: '#ffe6bf', flicker: 0, wallCost: 3 },
  argTypes: { ...argTypes, wallCost: about('What `cost` returns for a wall.', slider(1, 10)) },
  render: ({ resolution, haze, wallCost, ...lamp }) =>
    showGame({
      game: maze,
      scene(stage) {
        const place = pointerPlace(stage, { x: 5, y: 6 });
        drawGround(stage);
        stage.add(
          floodLightLayer({
            resolution,
            haze,
            cost: (tile) => (tile === WALL ? wallCost : 1),
            lamps: () => [{ ...place, ...lamp }],
          }),
        );
      },
    }),
};
