import type { Meta, StoryObj } from '@storybook/html-vite';
import { defineGame, Position } from '@tickloom/core';
import squirrel from '@tickloom/example-platformer/art/squirrel.aseprite';
import { defineView } from '@tickloom/player';
import { loadSprite, spriteLayer } from '@tickloom/renderer';
import { PLAIN_RULES, PLAIN_VIEW, play } from './play.fixture.ts';

/** `loadSprite` plays the tags of an Aseprite file. This one is the platformer template's. */
export default {
  title: 'Renderer/Animated sprites',
  parameters: { api: ['loadSprite', 'SpriteSheet'] },
} satisfies Meta;

const game = defineGame({
  ...PLAIN_RULES,
  id: 'pose',
  clock: 60,
  input: {},
  uses: [Position],
  systems: [],
  setup(world) {
    world.map.reset(5, 3);
    world.spawn(Position.with({ x: 2, y: 1 }));
  },
});

export const Tags: StoryObj<{ tag: string }> = {
  name: 'loadSprite: Aseprite animation',
  args: { tag: 'run' },
  argTypes: {
    tag: { description: "One of the file's tags.", control: 'radio', options: squirrel.tags.map(({ name }) => name) },
  },
  render: ({ tag }) =>
    play(
      defineView({
        ...PLAIN_VIEW,
        game,
        stage: { tileSize: 16, background: 0x30344a },
        controls: [],
        async scene(stage) {
          const sheet = stage.own(await loadSprite(squirrel));
          stage.add(
            spriteLayer({
              query: [Position],
              look(look, entity, frame) {
                look.texture = sheet.play(tag, entity, frame);
              },
            }),
          );
        },
      }),
    ),
};
