import type { Meta, StoryObj } from '@storybook/html-vite';
import { Health } from '@tickloom/core';
import { blank } from '../demo/game.fixture.ts';
import { drawMeadow, HOP, meadow, Slime } from '../demo/meadow.fixture.ts';
import { labelLayer, marksLayer } from '../index.ts';
import { colourPicker, showGame, slider } from '../story.fixture.ts';

/** Text in the built-in pixel font. */
export default { title: 'Renderer/Labels' } satisfies Meta;

/** `labelLayer` writes on each entity of a query. */
export const OnEntities: StoryObj<{ colour: string; size: number }> = {
  args: { colour: '#ffffff', size: 0.4 },
  argTypes: { colour: colourPicker, size: slider(0.2, 1, 0.05) },
  render: (args) =>
    showGame({
      game: meadow(),
      tileSize: 8,
      scene(stage) {
        drawMeadow(stage);
        stage.add(
          labelLayer({
            query: [Slime],
            glide: HOP,
            offset: { x: 0, y: -0.65 },
            text: (slime, world) => `${world.get(slime, Health).current}♥`,
            ...args,
          }),
        );
      },
    }),
};

/** `pen.text` writes anywhere on the map. These are all the font's characters. */
export const Font: StoryObj<{ text: string; colour: string }> = {
  args: { text: 'Level 2: ready!', colour: '#ffd75e' },
  argTypes: { colour: colourPicker },
  render: ({ text, colour }) =>
    showGame({
      game: blank(17, 7),
      tileSize: 8,
      background: '#30344a',
      scene(stage) {
        const lines = ['ABCDEFGHIJKLM', 'NOPQRSTUVWXYZ', '0123456789 +-×*/=%', `.,:;!?'"()[]<>^_|\\~#$&@♥`];
        stage.add(
          marksLayer((pen) => {
            pen.text(text, { x: 8, y: 0.75 }, { colour, size: 1 });
            for (const [row, line] of lines.entries()) pen.text(line, { x: 8, y: 2.5 + row });
          }),
        );
      },
    }),
};
