import type { Meta, StoryObj } from '@storybook/html-vite';
import { defineSystem, Intent, movement, Position } from '@tickloom/core';
import { distance } from '@tickloom/grid';
import { drawMeadow, Slime } from '../demo/meadow.fixture.ts';
import { dragged, followPointer } from '../demo/pointer.fixture.ts';
import { about, showGame, slider } from '../story.fixture.ts';
import { scatterSlimes, TILE, yard } from './yard.fixture.ts';

/** `movement` adds each `Intent` to its `Position` and clears it. Without `collision` before it, nothing is in the way. */
export default {
  title: 'Systems/movement',
  parameters: { api: ['movement', 'move', 'Intent'], hint: 'Hold the pointer down to blow the slimes away.' },
} satisfies Meta;

/** Hold the pointer down to blow the slimes away. The map wraps, so what leaves by one edge enters by the other. */
export const Gusts: StoryObj<{ slimes: number; wind: number; gust: number }> = {
  name: 'movement: wind, wrapping',
  args: { slimes: 40, wind: 2, gust: 30 },
  argTypes: {
    slimes: about('How many slimes there are.', slider(1, 200)),
    wind: about('Added to each `Intent`, in units a tick.', slider(-20, 20)),
    gust: about('The push next to the pointer, in units a tick.', slider(5, 80, 5)),
  },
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
      input: followPointer,
      scene(stage) {
        drawMeadow(stage, 1);
      },
    });
  },
};
