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
import { drawGround } from '../demo/meadow.fixture.ts';
import { dragged } from '../demo/pointer.fixture.ts';
import { labelLayer, marksLayer } from '../index.ts';
import { lanternLayer } from '../light/scenes.fixture.ts';
import { oneOf, showGame, slider } from '../story.fixture.ts';
import { bodyLayer, scatterSlimes, TILE, yard } from './yard.fixture.ts';

/**
 * `light` is light as the rules know it: one level a tile, which it notes on every entity that has `Lit`. The layers
 * under Renderer/Light draw the same sources more finely.
 */
export default { title: 'Systems/light' } satisfies Meta;

const carryLantern = defineSystem('carryLantern', (world) => {
  const place = dragged(world);
  if (place && world.map.isOpen(Math.round(place.x / TILE), Math.round(place.y / TILE))) {
    world.add(world.only(LightSource), Position.with(place));
  }
});

/** Drag the lantern. Each slime shows its `Lit.level`. */
export const DragALight: StoryObj<{ spread: 'shadows' | 'flood'; reach: number; strength: number }> = {
  name: 'Drag a Light',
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
      tileSize: 8,
      scene(stage) {
        drawGround(stage);
        stage.add(
          bodyLayer(stage, 8),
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
            text: (slime, world) => world.get(slime, Lit).level.toFixed(2),
          }),
          lanternLayer(stage),
        );
      },
    });
  },
};
