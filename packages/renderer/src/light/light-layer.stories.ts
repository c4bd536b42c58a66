import type { Meta, StoryObj } from '@storybook/html-vite';
import { LightSource } from '@tickloom/core';
import { fireLayer, floodLightLayer, shadowLightLayer } from '../index.ts';
import { colourPicker, showGame, slider } from '../story.fixture.ts';
import { groundLayer, house, type Lure, lanternGame, lanternLayer, lureWithPointer, maze } from './scenes.fixture.ts';

/** A light layer blacks out all below it, except where a `LightSource` or a lamp shines. Point to lead the light. */
export default { title: 'Renderer/Light' } satisfies Meta;

interface Controls {
  resolution: number;
  reach: number;
  colour: string;
  haze: number;
}

const controls = {
  resolution: slider(1, 9),
  reach: slider(1, 16, 0.5),
  colour: colourPicker,
  haze: slider(0, 0.5, 0.02),
};

/** Light rounds corners, soaks through walls at a cost, and wraps through the tunnel. */
export const Flood: StoryObj<Controls & { wallCost: number; portal: number }> = {
  args: { resolution: 7, reach: 10, colour: '#ffe6bf', haze: 0.08, wallCost: 3, portal: 0.5 },
  argTypes: { ...controls, wallCost: slider(1, 10), portal: slider(0, 1, 0.1) },
  render: ({ resolution, reach, colour, haze, wallCost, portal }) => {
    const lure: Lure = {};
    return showGame({
      game: lanternGame(maze(), [{ x: 4, y: 9 }], lure),
      scene(stage) {
        const light = floodLightLayer({
          resolution,
          haze,
          cost: (tile) => [1, wallCost, Infinity][tile],
          look: (lamp) => Object.assign(lamp, { reach, colour }),
          lamps: () => [{ x: -0.5, y: 9, reach: 4, strength: portal, colour: '#c070ff' }],
        });
        stage.add(groundLayer(stage, 'maze'), light, lanternLayer(stage));
        lureWithPointer(stage, lure);
      },
    });
  },
};

/** Walls and furniture cast soft shadows, from the lantern and from each fire. */
export const Shadows: StoryObj<Controls & { flicker: number }> = {
  args: { resolution: 7, reach: 6, colour: '#ffe6bf', haze: 0.08, flicker: 0.25 },
  argTypes: { ...controls, flicker: slider(0, 1, 0.05) },
  render: ({ resolution, reach, colour, haze, flicker }) => {
    const lure: Lure = {};
    const map = house();
    const [start, ...fires] = map.places().filter((_, index) => index % 130 === 60);
    return showGame({
      game: lanternGame(map, [start], lure),
      scene(stage) {
        const light = shadowLightLayer({
          resolution,
          haze,
          look: (lamp) => Object.assign(lamp, { reach, colour }),
          lamps: () => fires.map((fire) => ({ ...fire, reach: 4, colour: '#ffa040', flicker })),
        });
        stage.add(groundLayer(stage, 'house'), light, fireLayer({ fires: () => fires }), lanternLayer(stage));
        stage.camera.follow({ query: [LightSource], tiles: 17 });
        lureWithPointer(stage, lure);
      },
    });
  },
};
