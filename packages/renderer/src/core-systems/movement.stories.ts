import type { Meta, StoryObj } from '@storybook/html-vite';
import { defineSystem, Intent, movement, Position } from '@tickloom/core';
import { distance } from '@tickloom/grid';
import { drawGround, Slime } from '../demo/meadow.fixture.ts';
import { dragged } from '../demo/pointer.fixture.ts';
import { showGame, slider } from '../story.fixture.ts';
import { bodyLayer, scatterSlimes, TILE, yard } from './yard.fixture.ts';

/** `movement` adds each `Intent` to its `Position` and clears it. Without `collision` before it, nothing is in the way. */
export default { title: 'Systems/movement' } satisfies Meta;

/** Hold the pointer down to blow the slimes away. The map wraps, so what leaves by one edge enters by the other. */
export const Gusts: StoryObj<{ slimes: number; wind: number; gust: number }> = {
  args: { slimes: 40, wind: 2, gust: 30 },
  argTypes: { slimes: slider(1, 200), wind: slider(-20, 20), gust: slider(5, 80, 5) },
  render: ({ slimes, wind, gust }) => {
    const blow = defineSystem('blow', (world) => {
      const from = dragged(world);
      for (const slime of world.query(Slime)) {
        const intent = world.get(slime, Intent);
        intent.x = wind;
        if (!from) continue;
        const at = world.get(slime, Position);
        const gap = Math.max(distance(from, at), TILE);
        intent.x += ((at.x - from.x) / gap) * gust * (TILE / gap);
        intent.y += ((at.y - from.y) / gap) * gust * (TILE / gap);
      }
    });
    return showGame({
      game: yard({
        map: { unitsPerTile: TILE, wrap: true },
        systems: [blow, movement()],
        setup(world) {
          world.map.fill(0);
          scatterSlimes(world, slimes);
        },
      }),
      tileSize: 8,
      scene(stage) {
        drawGround(stage);
        stage.add(bodyLayer(stage));
      },
    });
  },
};
