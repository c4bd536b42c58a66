import type { Meta, StoryObj } from '@storybook/html-vite';
import { defineDialogue, defineGame, defineResource, defineSystem, withDialogueInput } from '@tickloom/core';
import { defineView } from '@tickloom/player';
import { marksLayer } from '@tickloom/renderer';
import { PLAIN_RULES, PLAIN_VIEW, play } from './play.fixture.ts';

/** What is open is state and an answer is input, so a conversation saves, replays and rewinds with its game. */
export default {
  title: 'Kits/Dialogue',
  parameters: {
    api: ['defineDialogue', 'withDialogueInput', 'Topic', 'TopicChoice', 'Dialogue'],
    hint: 'Click the box to read on and to choose.',
  },
} satisfies Meta;

const Purse = defineResource('Purse', { coins: 10, pies: 0 });

export const Bakery: StoryObj<{ speaker: string; price: number }> = {
  name: 'defineDialogue: dialog box, conversation, shop',
  args: { speaker: 'Baker', price: 3 },
  argTypes: { price: { description: 'Of a pie, in coins.', control: { type: 'range', min: 1, max: 12 } } },
  render: ({ speaker, price }) => {
    const talk = defineDialogue({
      baker: {
        speaker,
        text: ['Mind the flour.', 'Hungry?'],
        choices: [{ label: 'Starving', next: 'shop' }, { label: 'No, thanks' }],
      },
      shop: (world) => ({
        title: 'Bakery',
        choices: [
          {
            label: 'Pie',
            detail: `${price} coins`,
            disabled: world.resource(Purse).coins < price,
            run(world) {
              world.resource(Purse).coins -= price;
              world.resource(Purse).pies++;
            },
          },
        ],
      }),
    });
    const greet = defineSystem('greet', (world) => talk.open(world, 'baker'));
    const game = defineGame({
      ...PLAIN_RULES,
      id: 'bakery',
      clock: 30,
      input: withDialogueInput({}),
      uses: [Purse],
      systems: [talk, ...talk.pauses([greet])],
      setup: (world) => world.map.reset(16, 9),
    });
    return play(
      defineView({
        ...PLAIN_VIEW,
        game,
        stage: { tileSize: 8, background: 0x30344a },
        controls: [],
        dialog: (world) => talk.dialog(world),
        scene(stage) {
          stage.add(
            marksLayer((pen, { world }) => {
              const { coins, pies } = world.resource(Purse);
              pen.text(`Coins: ${coins}   Pies: ${pies}`, { x: 7.5, y: 1 }, { colour: '#ffd75e' });
            }),
          );
        },
      }),
    );
  },
};
