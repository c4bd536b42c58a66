import type { Meta, StoryObj } from '@storybook/html-vite';
import { Direction } from '@tickloom/core';
import { drawGround, drawMeadow, Knight, meadow, Slime } from '../demo/meadow.fixture.ts';
import { marksLayer, spriteLayer, trackMotion } from '../index.ts';
import { about, colourPicker, showGame, slider } from '../story.fixture.ts';

/** `spriteLayer` gives each entity of a query a sprite that moves smoothly between ticks. */
export default {
  title: 'Renderer/Sprites',
  parameters: { api: ['spriteLayer', 'Look', 'trackMotion', 'Motion'] },
} satisfies Meta;

/** The slimes step once in 8 ticks, and `glide` spreads each step over several. */
export const Gliding: StoryObj<{ glide: number; scale: number; alpha: number; tint: string; sortByY: boolean }> = {
  name: 'spriteLayer: moving sprites',
  args: { glide: 6, scale: 1, alpha: 1, tint: '#ffffff', sortByY: true },
  argTypes: { glide: slider(1, 8), scale: slider(0.5, 3, 0.25), alpha: slider(0.1, 1, 0.1), tint: colourPicker },
  render: ({ glide, sortByY, scale, alpha, tint }) =>
    showGame({
      game: meadow({ slimes: 14 }),
      scene(stage) {
        const atlas = drawGround(stage);
        stage.add(
          spriteLayer({
            query: [Slime],
            glide,
            sortByY,
            look(look, slime, { world }) {
              look.texture = atlas.texture('slime');
              look.flipX = world.get(slime, Direction).x < 0;
              look.scale = scale;
              look.alpha = alpha;
              look.tint = tint;
            },
          }),
        );
      },
    }),
};

/** Thousands of sprites are cheap, and those out of view are skipped. */
export const Crowd: StoryObj<{ slimes: number }> = {
  name: 'Thousands of sprites',
  args: { slimes: 2000 },
  argTypes: { slimes: about('How many slimes there are.', slider(0, 10_000, 500)) },
  render: ({ slimes }) =>
    showGame({ game: meadow({ width: 140, height: 80, slimes }), scene: (stage) => drawMeadow(stage) }),
};

/** `trackMotion` is the smoothing by itself, for a layer of your own. The disc trails the knight by a longer glide. */
export const Tracking: StoryObj<{ glide: number }> = {
  name: 'trackMotion: interpolation, tween',
  args: { glide: 20 },
  argTypes: { glide: slider(1, 30) },
  render: ({ glide }) =>
    showGame({
      game: meadow(),
      scene(stage) {
        const motion = trackMotion({ query: [Knight], glide });
        const wisp = marksLayer((pen, frame) => {
          const place = motion.place(frame.world.only(Knight), frame);
          pen.disc(place, 0.4, { colour: '#ffd75e', alpha: 0.3 });
          pen.disc(place, 0.15, { colour: '#fff6d6' });
        });
        drawMeadow(stage);
        stage.add({ ...wisp, tick: motion.tick, reset: motion.reset });
      },
    }),
};
