import type { Meta, StoryObj } from '@storybook/html-vite';
import { defineEvent, defineSystem } from '@tickloom/core';
import type { Point } from '@tickloom/grid';
import { demoGame } from '../demo/game.fixture.ts';
import { drawMeadow, Found, forage, meadow } from '../demo/meadow.fixture.ts';
import { effectsLayer } from '../index.ts';
import { about, colourPicker, showGame, slider } from '../story.fixture.ts';

/** `effectsLayer` plays particles, rings and floating text. `stage.onEvent` starts them from a game's events. */
export default {
  title: 'Renderer/Effects',
  parameters: { api: ['effectsLayer', 'EffectsLayer', 'BurstOptions', 'RingOptions', 'FloatOptions'] },
} satisfies Meta;

const Bang = defineEvent<Point>('Bang');
const fireworks = demoGame({
  setup: (world) => world.map.reset(21, 12),
  systems: [
    defineSystem('launch', (world) => {
      if (world.tick % 5 === 1) world.emit(Bang, { x: world.dice.integer(3, 17), y: world.dice.integer(3, 8) });
    }),
  ],
});

/** All three answer each of the knight's finds. */
export const OnEvents: StoryObj<{ colour: string; text: string }> = {
  name: 'effectsLayer: effects on events',
  args: { colour: '#ffd75e', text: '+100' },
  argTypes: { text: about('What floats up.'), colour: colourPicker },
  render: ({ colour, text }) =>
    showGame({
      game: meadow({ width: 15, height: 9, slimes: 3 }, { systems: [forage] }),
      scene(stage) {
        const effects = effectsLayer();
        drawMeadow(stage);
        stage.add(effects);
        stage.onEvent(Found, (at) => {
          effects.burst(at, { colour: [colour, '#fff'], size: 0.15 });
          effects.ring(at, { colour });
          effects.float(text, at, { colour, size: 0.4 });
        });
      },
    }),
};

export const Bursts: StoryObj<{ colour: string; count: number; speed: number; seconds: number; gravity: number }> = {
  name: 'burst: particles, explosion',
  args: { colour: '#ff8f70', count: 60, speed: 6, seconds: 1.2, gravity: 3 },
  argTypes: {
    colour: colourPicker,
    count: slider(1, 200),
    speed: slider(0, 20),
    seconds: slider(0.3, 3, 0.1),
    gravity: slider(-20, 20),
  },
  render: ({ colour, ...args }) =>
    showGame({
      game: fireworks,
      tileSize: 16,
      scene(stage) {
        const effects = effectsLayer();
        stage.add(effects);
        stage.onEvent(Bang, (at) => effects.burst(at, { colour: [colour, '#ffd75e', '#fff'], ...args }));
      },
    }),
};

export const Rings: StoryObj<{ colour: string; radius: number; width: number; seconds: number }> = {
  name: 'ring: shockwave',
  args: { colour: '#6fe0c8', radius: 3, width: 0.125, seconds: 1.2 },
  argTypes: {
    colour: colourPicker,
    radius: slider(1, 8),
    width: slider(0.025, 0.5, 0.025),
    seconds: slider(0.3, 3, 0.1),
  },
  render: (args) =>
    showGame({
      game: fireworks,
      tileSize: 16,
      scene(stage) {
        const effects = effectsLayer();
        stage.add(effects);
        stage.onEvent(Bang, (at) => effects.ring(at, args));
      },
    }),
};

/** A number or a few words that rise and fade. */
export const FloatingText: StoryObj<{ colour: string; size: number; rise: number; seconds: number }> = {
  name: 'float: damage numbers',
  args: { colour: '#ffd75e', size: 0.6, rise: 2, seconds: 1.5 },
  argTypes: { colour: colourPicker, size: slider(0.2, 2, 0.1), rise: slider(0, 4, 0.5), seconds: slider(0.3, 3, 0.1) },
  render: (args) =>
    showGame({
      game: fireworks,
      tileSize: 16,
      scene(stage) {
        const effects = effectsLayer();
        stage.add(effects);
        stage.onEvent(Bang, (at) => effects.float(at.x * 50, at, args));
      },
    }),
};
