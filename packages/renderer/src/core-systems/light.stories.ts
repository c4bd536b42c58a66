import type { Meta, StoryObj } from '@storybook/html-vite';
import {
  anyWay,
  collision,
  defineSystem,
  flood,
  LightSource,
  Lit,
  light,
  movement,
  Position,
  randomWalk,
  shadows,
  Walker,
} from '@tickloom/core';
import { drawMeadow } from '../demo/meadow.fixture.ts';
import { dragged, followPointer } from '../demo/pointer.fixture.ts';
import { entityMarksLayer, labelLayer, marksLayer } from '../index.ts';
import { oneOf, showGame, slider } from '../story.fixture.ts';
import { scatterSlimes, TILE, yard } from './yard.fixture.ts';

/**
 * `light` is light as the rules know it: one level a tile, which it notes on every entity that has `Lit`. The layers
 * under Renderer/Light draw the same sources more finely.
 */
export default {
  title: 'Systems/light',
  parameters: { api: ['light', 'shadows', 'flood', 'LightSource', 'Lit'], hint: 'Drag to move the light.' },
} satisfies Meta;

const carryLantern = defineSystem('carryLantern', (world) => {
  const place = dragged(world);
  if (place && world.map.isOpen(Math.round(place.x / TILE), Math.round(place.y / TILE))) {
    world.add(world.only(LightSource), Position.with(place));
  }
});

/** Drag the lantern. Each slime shows its `Lit.level`. */
export const DragALight: StoryObj<{ spread: 'shadows' | 'flood'; reach: number; strength: number }> = {
  name: 'light, shadows, flood: stealth, visibility',
  args: { spread: 'shadows', reach: 9, strength: 1 },
  argTypes: { spread: oneOf('shadows', 'flood'), reach: slider(1, 20), strength: slider(0.1, 1, 0.1) },
  render: ({ spread, reach, strength }) => {
    const lighting = light({ spread: spread === 'flood' ? flood() : shadows() });
    return showGame({
      game: yard({
        systems: [carryLantern, randomWalk({ walk: anyWay() }), collision(), movement(), lighting],
        setup(world) {
          world.spawn(Position.with({ x: 10 * TILE, y: 4 * TILE }), LightSource.with({ reach, strength }));
          scatterSlimes(world, 6, Lit, Walker.with({ period: 30 }));
        },
      }),
      input: followPointer,
      scene(stage) {
        drawMeadow(stage);
        stage.add(
          marksLayer((pen, { world }) => {
            const levels = lighting.levels(world);
            for (const tile of world.map.places(() => true)) {
              pen.fill(tile, { colour: '#05060c', alpha: 0.9 * (1 - levels.at(tile.x, tile.y)) });
            }
          }),
          labelLayer({
            query: [Lit],
            glide: 8,
            size: 0.3,
            offset: { x: 0, y: -0.4 },
            verticalAlign: 'bottom',
            text: (slime, world) => world.get(slime, Lit).level.toFixed(2),
          }),
          entityMarksLayer({ query: [LightSource], draw: (pen, at) => pen.disc(at, 0.25, { colour: '#ffd75e' }) }),
        );
      },
    });
  },
};
