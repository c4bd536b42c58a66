import type { Meta, StoryObj } from '@storybook/html-vite';
import { art } from '../demo/art.fixture.ts';
import { maze } from '../demo/maze.fixture.ts';
import { WALL } from '../demo/meadow.fixture.ts';
import { bakeAtlas, NEIGHBOUR, neighbourMask, plot, tileLayer, variation } from '../index.ts';
import { about, showGame, slider } from '../story.fixture.ts';

/** `tileLayer` draws a grid from textures, and repaints only where it changes. */
export default {
  title: 'Renderer/Tiles',
  parameters: { api: ['tileLayer', 'neighbourMask', 'NEIGHBOUR', 'variation'] },
} satisfies Meta;

/** `neighbourMask` gives walls their faces and shadows, and `variation` scatters flowers. */
export const Tiles: StoryObj<{ flowers: number; shadows: boolean }> = {
  name: 'tileLayer: tilemap, autotiling by neighbourMask, NEIGHBOUR, variation',
  args: { flowers: 0.1, shadows: true },
  argTypes: {
    shadows: about('Whether a wall shades the tile below it.'),
    flowers: about('The share of the grass that has a flower, from 0 to 1.', slider(0, 1, 0.05)),
  },
  render: ({ flowers, shadows }) =>
    showGame({
      game: maze,
      scene(stage) {
        const top = plot(8, 8, () => 'm');
        const shade = plot(8, 8, (x, y) => (y < 2 && (x + y) % 2 === 0 ? 'k' : '.'));
        const sprites = { ...art.sprites, top, shade, flower: ['.w.', 'wrw', '.w.', '.G.'] };
        const atlas = stage.own(bakeAtlas({ ...art, sprites }));
        stage.add(
          tileLayer({
            texture(tile, x, y, { map }) {
              const walls = neighbourMask(map, x, y, (neighbour) => neighbour === WALL);
              if (tile === WALL) return atlas.texture(walls & NEIGHBOUR.down ? 'top' : 'wall');
              return [
                atlas.texture('grass'),
                shadows && walls & NEIGHBOUR.up ? atlas.texture('shade') : undefined,
                variation(x, y) < flowers ? atlas.texture('flower') : undefined,
              ];
            },
          }),
        );
      },
    }),
};
