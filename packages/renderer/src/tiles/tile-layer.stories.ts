import type { Meta, StoryObj } from '@storybook/html-vite';
import { art } from '../demo/art.fixture.ts';
import { drawCast, meadow, WALL } from '../demo/meadow.fixture.ts';
import { bakeAtlas, NEIGHBOUR, neighbourMask, tileLayer, variation } from '../index.ts';
import { showGame, slider } from '../story.fixture.ts';

/** `tileLayer` draws a grid from textures, and repaints only where it changes. */
export default { title: 'Renderer/Tiles' } satisfies Meta;

/** `neighbourMask` gives walls their faces and shadows, and `variation` scatters tufts and flowers. */
export const Tiles: StoryObj<{ flowers: number; shadows: boolean }> = {
  args: { flowers: 0.1, shadows: true },
  argTypes: { flowers: slider(0, 1, 0.05) },
  render: ({ flowers, shadows }) =>
    showGame({
      game: meadow(),
      tileSize: 8,
      scene(stage) {
        const atlas = stage.own(bakeAtlas(art));
        stage.add(
          tileLayer({
            texture(tile, x, y, { map }) {
              const walls = neighbourMask(map, x, y, (neighbour) => neighbour === WALL);
              if (tile === WALL) return atlas.texture(walls & NEIGHBOUR.down ? 'wallTop' : 'wallFace');
              return [
                atlas.texture('grass', variation(x, y) * 3),
                shadows && walls & NEIGHBOUR.up ? atlas.texture('shade') : undefined,
                variation(x, y, 1) < flowers ? atlas.texture('flower') : undefined,
              ];
            },
          }),
        );
        drawCast(stage);
      },
    }),
};
