import type { Meta, StoryObj } from '@storybook/html-vite';
import { art } from '../demo/art.fixture.ts';
import { blank } from '../demo/game.fixture.ts';
import { bakeAtlas, loadAtlas, marksLayer, spriteImages } from '../index.ts';
import { about, colourPicker, showGame, slider } from '../story.fixture.ts';

/** An atlas holds named sprites on one texture, baked from characters or cut from an image file. */
export default {
  title: 'Renderer/Atlas',
  parameters: { api: ['bakeAtlas', 'loadAtlas', 'spriteImages', 'Atlas'] },
} satisfies Meta;

/** `bakeAtlas` reads character grids. One drawing can serve in several palettes. */
export const Baked: StoryObj<{ cap: string; swap: string; framesASecond: number }> = {
  name: 'bakeAtlas: pixel art, palettes',
  args: { cap: '#e5484d', swap: '#8e6cf0', framesASecond: 3 },
  argTypes: {
    cap: about('The colour of `c` in the palette.', colourPicker),
    swap: about('The colour of `c` in the second sprite.', colourPicker),
    framesASecond: about('What the time is multiplied by to choose a frame.', slider(0, 12)),
  },
  render: ({ cap, swap, framesASecond }) =>
    showGame({
      game: blank(6, 3),
      scene(stage) {
        const toadstool = [
          ['..cccc..', '.cwccwc.', 'cccccccc', 'cwccwccc', '..ssss..', '..ksks..', '..ssss..', '.ss..ss.'],
          ['........', '..cccc..', '.cwccwc.', 'cccccccc', 'cwccwccc', '..ksks..', '..ssss..', '..s..s..'],
        ];
        const atlas = stage.own(
          bakeAtlas({
            palette: { c: cap, w: '#fff', s: '#f2dcb3', k: '#14121f' },
            sprites: { plain: toadstool, swapped: { art: toadstool, palette: { c: swap } } },
          }),
        );
        stage.add(
          marksLayer((pen, { time }) => {
            pen.sprite(atlas.texture('plain', time * framesASecond), { x: 1.5, y: 1 });
            pen.sprite(atlas.texture('swapped', time * framesASecond), { x: 3.5, y: 1 });
          }),
        );
      },
    }),
};

/** `loadAtlas` cuts frames out of a sheet. This sheet is a data URL; a PNG file's address works the same way. */
export const Loaded: StoryObj<{ side: number }> = {
  name: 'loadAtlas: sprite sheet',
  args: { side: 4 },
  argTypes: { side: about('The side of each cut frame, in pixels.', slider(1, 4)) },
  render: ({ side }) =>
    showGame({
      game: blank(5, 2),
      async scene(stage) {
        const frames = {
          whole: { x: 0, y: 0, width: 8, height: 8 },
          quarters: [0, 4].flatMap((y) => [0, 4].map((x) => ({ x, y, width: side, height: side }))),
        };
        const atlas = stage.own(await loadAtlas(spriteImages(art)('knight'), { frames }));
        stage.add(
          marksLayer((pen) => {
            pen.sprite(atlas.texture('whole'), { x: 1, y: 0.5 });
            atlas.frames('quarters').forEach((quarter, index) => {
              pen.sprite(quarter, { x: 2.625 + (index % 2) * 0.75, y: 0.125 + (index >> 1) * 0.75 });
            });
          }),
        );
      },
    }),
};

/** `atlas.image` and `spriteImages` give data URLs, for icons in a HUD or a legend. */
export const InHtml: StoryObj<{ size: number }> = {
  name: 'spriteImages: icons in HTML',
  args: { size: 64 },
  argTypes: { size: about('The height of each image, in CSS pixels.', slider(8, 128, 8)) },
  render: ({ size }) => {
    const gallery = Object.assign(document.createElement('div'), { className: 'gallery' });
    const imageOf = spriteImages(art);
    for (const name of ['knight', 'slime', 'grass', 'wall'] as const) {
      const figure = gallery.appendChild(document.createElement('figure'));
      figure.append(
        Object.assign(new Image(), { src: imageOf(name), alt: '', height: size, style: 'image-rendering: pixelated' }),
        name,
      );
    }
    return gallery;
  },
};
