import type { Meta, StoryObj } from '@storybook/html-vite';
import { LightSource } from '@tickloom/core';
import { Grid } from '@tickloom/grid';
import { fireLayer, shadowLightLayer } from '../index.ts';
import { showGame, slider } from '../story.fixture.ts';
import { groundLayer, type Lure, lanternGame, lureWithPointer } from './scenes.fixture.ts';

/** `fireLayer` draws flames and embers on tiles and entities. Point to lead the torch. */
export default { title: 'Renderer/Fire' } satisfies Meta;

export const Blaze: StoryObj<{ size: number; side: number; torch: number }> = {
  args: { size: 1, side: 3, torch: 0.5 },
  argTypes: { size: slider(0, 1, 0.1), side: slider(1, 5, 2), torch: slider(0, 1, 0.1) },
  render: ({ size, side, torch }) => {
    const lure: Lure = {};
    const centre = { x: 8, y: 5 };
    const map = new Grid(17, 11);
    const burning = map
      .places()
      .filter(({ x, y }) => Math.max(Math.abs(x - centre.x), Math.abs(y - centre.y)) < side / 2);
    return showGame({
      game: lanternGame(map, [{ x: 2, y: 8 }], lure),
      scene(stage) {
        stage.add(
          groundLayer(stage, 'house'),
          shadowLightLayer({
            look: (lamp) => Object.assign(lamp, { reach: 8 * torch, colour: '#ffb860', flicker: 0.2 }),
            lamps: () => [{ ...centre, reach: (side + 4) * size, colour: '#ffa040', flicker: 0.25 }],
          }),
          fireLayer({
            query: [LightSource],
            size: () => torch,
            fires: () => burning.map((tile) => ({ ...tile, size })),
          }),
        );
        lureWithPointer(stage, lure);
      },
    });
  },
};
