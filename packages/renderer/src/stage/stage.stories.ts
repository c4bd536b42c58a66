import type { Meta, StoryObj } from '@storybook/html-vite';
import { createSimulation } from '@tickloom/core';
import { drawMeadow, meadow } from '../demo/meadow.fixture.ts';
import { createStage, marksLayer } from '../index.ts';
import { about, colourPicker, showGame, slider } from '../story.fixture.ts';

/**
 * `createStage(element, { tileSize, background })` fills an element with a canvas that stays crisp at any size. Its
 * host calls `stage.tick(world)` after each tick and `stage.draw({ world, blend, elapsed })` in each frame; in the other
 * stories, `showGame` is that host.
 */
export default {
  title: 'Renderer/Stage',
  parameters: { api: ['createStage', 'Stage', 'DrawOptions', 'Layer', 'Frame', 'Viewport'] },
} satisfies Meta;

/** A stage has no loop of its own. This one shows a single tick, and draws again only when its size changes. */
export const Still: StoryObj<{ seed: number; tick: number }> = {
  name: 'createStage: canvas',
  args: { seed: 1, tick: 40 },
  argTypes: {
    seed: about('The same seed gives the same game.', slider(1, 20)),
    tick: about('The tick that is drawn.', slider(0, 400)),
  },
  render: ({ seed, tick }) => {
    const element = Object.assign(document.createElement('div'), { className: 'stage', style: 'height: 100vh' });
    const simulation = createSimulation(meadow(), { seed });
    while (simulation.tick < tick) simulation.step();

    void createStage(element, { tileSize: 8, background: '#10131c' }).then(async (stage) => {
      const draw = (): void => stage.draw({ world: simulation.world });
      drawMeadow(stage);
      stage.onResize(draw);
      draw();
      do await new Promise(requestAnimationFrame);
      while (element.isConnected);
      stage.destroy();
    });
    return element;
  },
};

/** `toTile` turns the pointer into a place on the map. */
export const Pointer: StoryObj<{ background: string; width: number; height: number }> = {
  name: 'stage.toTile: mouse, touch',
  parameters: { hint: 'Point at a tile.' },
  args: { background: '#10131c', width: 21, height: 12 },
  argTypes: {
    background: colourPicker,
    width: about('Of the map, in tiles.', slider(8, 100)),
    height: about('Of the map, in tiles.', slider(8, 100)),
  },
  render: ({ background, ...size }) =>
    showGame({
      game: meadow(size),
      background,
      scene(stage) {
        let tile = { x: 2, y: 2 };
        stage.canvas.addEventListener('pointermove', ({ clientX, clientY }) => {
          const { x, y } = stage.toTile(clientX, clientY);
          tile = { x: Math.round(x), y: Math.round(y) };
        });
        drawMeadow(stage);
        stage.add(
          marksLayer((pen) => {
            pen.outline(tile, { colour: '#ffd75e' });
            pen.text(`${tile.x},${tile.y}`, { x: tile.x, y: tile.y + (tile.y > 1 ? -1 : 1) }, { size: 0.4 });
          }),
        );
      },
    }),
};
