import type { Meta, StoryObj } from '@storybook/html-vite';
import { drawMeadow, meadow } from '../demo/meadow.fixture.ts';
import { tintLayer } from '../index.ts';
import { colourPicker, showGame, slider } from '../story.fixture.ts';

/** `tintLayer` washes the screen with a colour, fading toward the strength that the world calls for. */
export default { title: 'Renderer/Tint', parameters: { api: ['tintLayer'] } } satisfies Meta;

/** Danger comes and goes every three seconds. */
export const Tint: StoryObj<{ colour: string; strength: number; fade: number; vignette: number }> = {
  name: 'tintLayer: vignette, flash, fade',
  args: { colour: '#e5202a', strength: 0.8, fade: 0.5, vignette: 0.8 },
  argTypes: {
    colour: colourPicker,
    strength: slider(0, 1, 0.05),
    fade: slider(0, 3, 0.1),
    vignette: slider(0, 1, 0.05),
  },
  render: ({ strength, ...args }) =>
    showGame({
      game: meadow(),
      scene(stage) {
        drawMeadow(stage);
        stage.add(tintLayer({ strength: ({ tick }) => (tick % 120 < 60 ? strength : 0), ...args }));
      },
    }),
};
