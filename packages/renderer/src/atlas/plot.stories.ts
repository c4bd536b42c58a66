import type { Meta, StoryObj } from '@storybook/html-vite';
import { blank } from '../demo/game.fixture.ts';
import { bakeAtlas, marksLayer, plot } from '../index.ts';
import { about, colourPicker, showGame, slider } from '../story.fixture.ts';

/** `plot` works out a drawing from a function, for `bakeAtlas` to take like any other. */
export default { title: 'Renderer/Plotted art', parameters: { api: ['plot'] } } satisfies Meta;

export const Target: StoryObj<{ colour: string; band: number }> = {
  name: 'plot: procedural art',
  args: { colour: '#e5484d', band: 3 },
  argTypes: {
    colour: about('The colour of `c` in the palette.', colourPicker),
    band: about('The width of each band, in pixels.', slider(1, 8)),
  },
  render: ({ colour, band }) =>
    showGame({
      game: blank(5, 3),
      tileSize: 16,
      scene(stage) {
        const target = plot(32, 32, (x, y) => {
          const out = Math.hypot(x - 15.5, y - 15.5);
          return out > 15 ? '.' : 'cw'[Math.floor(out / band) % 2];
        });
        const atlas = stage.own(bakeAtlas({ palette: { c: colour, w: '#fff' }, sprites: { target } }));
        stage.add(marksLayer((pen) => pen.sprite(atlas.texture('target'), { x: 2, y: 1 })));
      },
    }),
};
