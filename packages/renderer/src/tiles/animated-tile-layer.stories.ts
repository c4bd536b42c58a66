import type { Meta, StoryObj } from '@storybook/html-vite';
import { drawMeadow, meadow, WALL } from '../demo/meadow.fixture.ts';
import { animatedTileLayer, bakeAtlas, plot } from '../index.ts';
import { about, showGame, slider } from '../story.fixture.ts';

/** `animatedTileLayer` draws the tiles that move, over a `tileLayer` that is not painted again. */
export default { title: 'Renderer/Animated tiles', parameters: { api: ['animatedTileLayer'] } } satisfies Meta;

/** The meadow's pillars, drawn as pools. */
export const Moat: StoryObj<{ framesASecond: number }> = {
  name: 'animatedTileLayer: water',
  args: { framesASecond: 4 },
  argTypes: { framesASecond: about('What the time is multiplied by to choose a frame.', slider(0, 12)) },
  render: ({ framesASecond }) =>
    showGame({
      game: meadow(),
      scene(stage) {
        const ripples = (frame: number) =>
          plot(8, 8, (x, y) => (y % 4 === 1 && (x + y + 2 * frame) % 8 < 2 ? 'c' : 'b'));
        const sprites = { water: [0, 1, 2, 3].map(ripples) };
        const atlas = stage.own(bakeAtlas({ palette: { b: '#47e', c: '#6ec' }, sprites }));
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
