import type { Meta, StoryObj } from '@storybook/html-vite';
import { drawDiggers, mine, SURFACE } from '../demo/mine.fixture.ts';
import { terrainLayer } from '../index.ts';
import { about, colourPicker, showGame, slider } from '../story.fixture.ts';

/** `terrainLayer` draws ground that is dug away cell by cell. It needs no art. */
export default { title: 'Renderer/Terrain', parameters: { api: ['terrainLayer'] } } satisfies Meta;

export const Terrain: StoryObj<{ topsoil: string; bedrock: string; speckle: number; hollow: number }> = {
  name: 'terrainLayer: digging, destructible',
  args: { topsoil: '#c98f4e', bedrock: '#553028', speckle: 0.12, hollow: 0.25 },
  argTypes: {
    topsoil: about('The first of `strata`.', colourPicker),
    bedrock: about('The last of `strata`.', colourPicker),
    speckle: slider(0, 1, 0.02),
    hollow: slider(0, 1, 0.05),
  },
  render: ({ topsoil, bedrock, ...args }) =>
    showGame({
      game: mine,
      tileSize: 4,
      scene(stage) {
        const strata = [topsoil, '#b0703c', '#94552f', '#74402a', bedrock];
        stage.add(terrainLayer({ strata, surface: SURFACE, ...args }));
        drawDiggers(stage);
      },
    }),
};
