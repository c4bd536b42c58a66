import type { Meta, StoryObj } from '@storybook/html-vite';
import type { Entity, ReadonlyWorld } from '@tickloom/core';
import { drawMeadow, HOP, meadow, Slime } from '../demo/meadow.fixture.ts';
import { playerTagLayer, seatPlayers } from '../index.ts';
import { oneOf, showGame } from '../story.fixture.ts';

const NAMES = ['Ann', 'Bo', 'Cy', 'Dee'];
const SEATS = { 'online, as Bo': [1], 'at one device': [0, 1, 2, 3], watching: [] };

/** One view of a game of four, as each kind of screen shows it. */
export default { title: 'Renderer/Players' } satisfies Meta;

/** `camera.follow` keeps the local players in view, and `playerTagLayer` names them and points to the others. */
export const TagsAndArrows: StoryObj<{ screen: keyof typeof SEATS }> = {
  args: { screen: 'online, as Bo' },
  argTypes: { screen: oneOf(...Object.keys(SEATS)) },
  render: ({ screen }) =>
    showGame({
      game: { ...meadow({ slimes: NAMES.length }), players: () => NAMES.length },
      tileSize: 8,
      scene(stage) {
        const playerOf = (slime: Entity, world: ReadonlyWorld) => world.query(Slime).indexOf(slime);
        const avatars = { query: [Slime], glide: HOP, playerOf };
        stage.onReset((world) => seatPlayers(world, { local: SEATS[screen], names: NAMES }));
        drawMeadow(stage);
        stage.camera.follow({ ...avatars, tiles: 6 });
        stage.add(playerTagLayer(avatars));
      },
    }),
};
