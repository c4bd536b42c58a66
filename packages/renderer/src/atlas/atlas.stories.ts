import type { Meta, StoryObj } from '@storybook/html-vite';
import { art } from '../demo/art.fixture.ts';
import { blank } from '../demo/game.fixture.ts';
import { bakeAtlas, loadAtlas, marksLayer, spriteImages } from '../index.ts';
import { colourPicker, showGame, slider } from '../story.fixture.ts';

/** An atlas holds named sprites on one texture, baked from characters or cut from an image file. */
export default { title: 'Renderer/Atlas' } satisfies Meta;

/** `bakeAtlas` reads character grids. One drawing can serve in several palettes. */
export const Baked: StoryObj<{ cap: string; swap: string; framesASecond: number }> = {
  args: { cap: '#e5484d', swap: '#8e6cf0', framesASecond: 3 },
  argTypes: { cap: colourPicker, swap: colourPicker, framesASecond: slider(0, 12) },
  render: ({ cap, swap, framesASecond }) =>
    showGame({
      game: blank(6, 3),
      tileSize: 8,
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
  args: { side: 4 },
  argTypes: { side: slider(1, 4) },
  render: ({ side }) =>
    showGame({
      game: blank(5, 2),
      tileSize: 8,
      async scene(stage) {
        const frames = {
          whole: { x: 0, y: 0, width: 8, height: 8 },
          quarters: [0, 4].flatMap((y) => [0, 4].map((x) => ({ x, y, width: side, height: side }))),
        };
        const atlas = stage.own(await loadAtlas(spriteImages(art)('redGhost'), { frames }));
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
  args: { size: 64 },
  argTypes: { size: slider(8, 128, 8) },
  render({ size }): HTMLElement {
    const gallery = Object.assign(document.createElement('div'), { className: 'gallery' });
    const atlas = bakeAtlas(art);
    for (const name of atlas.names) {
      const figure = gallery.appendChild(document.createElement('figure'));
      figure.append(Object.assign(new Image(), { src: atlas.image(name), alt: '', height: size }), name);
    }
    atlas.destroy();
    return gallery;
  },
};
