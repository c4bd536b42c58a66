import type { Meta, StoryObj } from '@storybook/html-vite';
import { Health } from '@tickloom/core';
import { blank } from '../demo/game.fixture.ts';
import { drawMeadow, meadow, Slime, STRIDE } from '../demo/meadow.fixture.ts';
import { labelLayer, marksLayer } from '../index.ts';
import { about, colourPicker, oneOf, showGame, slider } from '../story.fixture.ts';

/** Text in any script, in the built-in pixel font or one of your choice. */
export default { title: 'Renderer/Text', parameters: { api: ['labelLayer', 'Lettering'] } } satisfies Meta;

/** `labelLayer` writes on each entity of a query. */
export const OnEntities: StoryObj<{ colour: string; size: number }> = {
  name: 'labelLayer: text on entities',
  args: { colour: '#ffffff', size: 0.4 },
  argTypes: { colour: colourPicker, size: slider(0.2, 1, 0.05) },
  render: (args) =>
    showGame({
      game: meadow(),
      scene(stage) {
        drawMeadow(stage);
        stage.add(
          labelLayer({
            query: [Slime],
            glide: STRIDE,
            offset: { x: 0, y: -0.5 },
            verticalAlign: 'bottom',
            text: (slime, world) => `${world.get(slime, Health).current}♥`,
            ...args,
          }),
        );
      },
    }),
};

/** `pen.text` writes anywhere on the map. The pixel font has Latin letters with their accents. */
export const Font: StoryObj<{ text: string; colour: string }> = {
  name: 'pen.text: pixel font',
  args: { text: 'Level 2: ready!', colour: '#ffd75e' },
  argTypes: { text: about('The first line.'), colour: colourPicker },
  render: ({ text, colour }) =>
    showGame({
      game: blank(17, 10),
      background: '#30344a',
      scene(stage) {
        const lines = [
          'ABCDEFGHIJKLMNOPQRSTUVWXYZ',
          'abcdefghijklmnopqrstuvwxyz',
          'Café Müller, Łódź, ¿Año? Œuf',
          '0123456789 +-×*/=%',
          `.,:;!?'"()[]<>^_|\\~#$&@♥`,
        ];
        stage.add(
          marksLayer((pen) => {
            pen.text(text, { x: 8, y: 0.75 }, { colour, size: 1 });
            for (const [row, line] of lines.entries()) pen.text(line, { x: 8, y: 2.5 + row * 1.5 });
          }),
        );
      },
    }),
};

/** A text with a character that the pixel font lacks is set in the browser's. `font` chooses a CSS family for any. */
export const Paragraphs: StoryObj<{ font: string; align: 'left' | 'centre' | 'right'; wrap: number }> = {
  name: 'Word wrap, any script, web fonts',
  args: { font: '', align: 'centre', wrap: 14 },
  argTypes: { align: oneOf('left', 'centre', 'right'), wrap: slider(4, 16) },
  render: ({ font, align, wrap }) =>
    showGame({
      game: blank(21, 12),
      background: '#30344a',
      scene(stage) {
        const texts = [
          'Le café de Zoé ouvre à l’aube, près du vieux pont.',
          'Добро пожаловать!',
          '宝箱を開けた。',
          'أهلاً بك!',
        ];
        const x = 10 + { left: -wrap / 2, centre: 0, right: wrap / 2 }[align];
        const lettering = { font: font || undefined, align, wrap, verticalAlign: 'bottom' } as const;
        stage.add(
          marksLayer((pen) => {
            for (const [row, text] of texts.entries()) pen.text(text, { x, y: 4 + row * 2 }, lettering);
          }),
        );
      },
    }),
};
