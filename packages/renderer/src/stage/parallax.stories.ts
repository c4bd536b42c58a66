import type { Meta, StoryObj } from '@storybook/html-vite';
import { drawMeadow, Knight, meadow, STRIDE } from '../demo/meadow.fixture.ts';
import { bakeAtlas, tileLayer, variation, withParallax } from '../index.ts';
import { showGame, slider } from '../story.fixture.ts';

/** `withParallax` makes any layer scroll slower or faster than the map. */
export default { title: 'Renderer/Parallax', parameters: { api: ['withParallax'] } } satisfies Meta;

/** With a `factor` above 1, the clouds seem nearer than the ground. */
export const Clouds: StoryObj<{ factor: number }> = {
  name: 'withParallax: background, clouds',
  args: { factor: 1.5 },
  argTypes: { factor: slider(0, 2, 0.1) },
  render: ({ factor }) =>
    showGame({
      game: meadow({ width: 48, height: 32 }),
      scene(stage) {
        const sprites = { cloud: ['...ww...', '.wwwwww.', 'wwwwwwww', '.ssssss.'] };
        const cloud = stage.own(bakeAtlas({ palette: { w: '#fff', s: '#abc' }, sprites })).texture('cloud');
        const clouds = tileLayer({ texture: (_tile, x, y) => (variation(x, y, 2) < 0.04 ? cloud : undefined) });
        drawMeadow(stage);
        stage.add(withParallax(clouds, { factor }));
        stage.camera.follow({ query: [Knight], glide: STRIDE, tiles: 11 });
      },
    }),
};
