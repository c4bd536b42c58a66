import type { Meta, StoryObj } from '@storybook/html-vite';
import { Health } from '@tickloom/core';
import { drawMeadow, Knight, meadow, Slime, STRIDE } from '../demo/meadow.fixture.ts';
import { barLayer, entityBarLayer, progressRingLayer } from '../index.ts';
import { colourPicker, showGame, slider } from '../story.fixture.ts';

/** Bars and rings show a share from 0 to 1, or nothing while it is undefined. */
export default {
  title: 'Renderer/Gauges',
  parameters: { api: ['barLayer', 'entityBarLayer', 'progressRingLayer'] },
} satisfies Meta;

/** `barLayer` runs along an edge of the screen. */
export const Bar: StoryObj<{ colour: string; height: number; edge: 'top' | 'bottom' }> = {
  name: 'barLayer: progress bar, timer',
  args: { colour: '#ffd75e', height: 10, edge: 'top' },
  argTypes: { colour: colourPicker, height: slider(2, 32), edge: { control: 'radio', options: ['top', 'bottom'] } },
  render: (args) =>
    showGame({
      game: meadow(),
      scene(stage) {
        drawMeadow(stage);
        stage.add(barLayer({ share: ({ tick }) => 1 - (tick % 160) / 160, ...args }));
      },
    }),
};

/** `entityBarLayer` puts a small bar over each entity of a query. */
export const EntityBars: StoryObj<{ width: number; height: number }> = {
  name: 'entityBarLayer: health bars',
  args: { width: 0.75, height: 0.125 },
  argTypes: { width: slider(0.5, 2, 0.125), height: slider(0.0625, 0.5, 0.0625) },
  render: (args) =>
    showGame({
      game: meadow(),
      scene(stage) {
        drawMeadow(stage);
        stage.add(
          entityBarLayer({
            query: [Slime],
            glide: STRIDE,
            share: (slime, world) => world.get(slime, Health).current / world.get(slime, Health).max,
            colour: (share) => (share < 0.4 ? '#e5484d' : '#5fd068'),
            ...args,
          }),
        );
      },
    }),
};

/** `progressRingLayer` fills a ring around each entity of a query. */
export const ProgressRing: StoryObj<{ colour: string; radius: number; width: number }> = {
  name: 'progressRingLayer: cooldown',
  args: { colour: '#ffd75e', radius: 0.8, width: 0.125 },
  argTypes: { colour: colourPicker, radius: slider(0.3, 2, 0.1), width: slider(0.0625, 0.5, 0.0625) },
  render: (args) =>
    showGame({
      game: meadow({ width: 15, height: 9, slimes: 3 }),
      scene(stage) {
        drawMeadow(stage);
        stage.add(
          progressRingLayer({ query: [Knight], glide: STRIDE, share: (_, { tick }) => (tick % 60) / 59, ...args }),
        );
      },
    }),
};
