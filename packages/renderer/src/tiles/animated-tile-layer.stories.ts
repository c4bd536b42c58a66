import type { Meta, StoryObj } from '@storybook/html-vite';
import { drawMeadow, meadow, WALL } from '../demo/meadow.fixture.ts';
import { orchardArt } from '../demo/orchard.fixture.ts';
import { animatedTileLayer, bakeAtlas } from '../index.ts';
import { showGame, slider } from '../story.fixture.ts';

/** `animatedTileLayer` draws the tiles that move, over a `tileLayer` that is not painted again. */
export default { title: 'Renderer/Animated tiles' } satisfies Meta;

/** The meadow's walls, drawn as water. */
export const Moat: StoryObj<{ framesASecond: number }> = {
  args: { framesASecond: 4 },
  argTypes: { framesASecond: slider(0, 12) },
  render: ({ framesASecond }) =>
    showGame({
      game: meadow(),
      tileSize: 8,
      scene(stage) {
        const atlas = stage.own(bakeAtlas(orchardArt));
        drawMeadow(stage);
        stage.add(
          animatedTileLayer({
            texture: (tile, _x, _y, { time }) =>
              tile === WALL ? atlas.texture('water', time * framesASecond) : undefined,
          }),
        );
      },
    }),
};
