import type { Meta, StoryObj } from '@storybook/html-vite';
import { Direction, type Entity, type ReadonlyWorld } from '@tickloom/core';
import { drawMeadow, meadow, STRIDE } from '../demo/meadow.fixture.ts';
import { entityMarksLayer, playerColour, playersOf, playerTagLayer, seatPlayers, watchedIn } from '../index.ts';
import { about, showGame, slider } from '../story.fixture.ts';

/** What a view needs for several players, at one device or online: who is who, and whose screen this is. */
export default {
  title: 'Renderer/Players',
  parameters: { api: ['playerTagLayer', 'playerColour', 'watchedIn', 'playersOf', 'seatPlayers', 'Players'] },
} satisfies Meta;

function playerOf(entity: Entity, world: ReadonlyWorld): number {
  return world.query(Direction).indexOf(entity);
}

/** An arrow at the edge points to each player who is out of view. */
export const Tags: StoryObj<{ arrows: boolean; tiles: number }> = {
  name: 'playerTagLayer: name tags',
  args: { arrows: true, tiles: 11 },
  argTypes: { tiles: about("The camera's zoom, as tiles in view.", slider(5, 20)) },
  render: ({ arrows, tiles }) =>
    showGame({
      game: meadow({ width: 30, height: 18, slimes: 3 }, { players: () => 4 }),
      scene(stage) {
        drawMeadow(stage);
        stage.add(playerTagLayer({ query: [Direction], glide: STRIDE, playerOf, arrows }));
        stage.camera.follow({ query: [Direction], glide: STRIDE, tiles });
      },
    }),
};

/** Each player has a ring in their colour, and the one at this device has it filled. */
export const Seats: StoryObj<{ seat: number }> = {
  name: 'seatPlayers, playersOf, watchedIn, playerColour',
  args: { seat: 0 },
  argTypes: { seat: about('The player at this device, counted from 0.', slider(0, 3)) },
  render: ({ seat }) =>
    showGame({
      game: meadow({ slimes: 3 }, { players: () => 4 }),
      scene(stage, world) {
        const avatars = { query: [Direction], glide: STRIDE, playerOf };
        // `mountGame` does this by itself.
        seatPlayers(world, { local: [seat], names: ['Ann', 'Bo', 'Cy', 'Di'] });
        drawMeadow(stage);
        stage.add(
          entityMarksLayer({
            ...avatars,
            draw(pen, at, entity) {
              const player = playerOf(entity, world);
              const colour = playerColour(player);
              pen.circle(at, 0.8, { colour });
              if (watchedIn(world, avatars).includes(entity)) pen.disc(at, 0.8, { colour, alpha: 0.3 });
              pen.text(playersOf(world).names[player], { x: at.x, y: at.y - 1.3 }, { colour, size: 0.4 });
            },
          }),
        );
      },
    }),
};
