import type { Meta, StoryObj } from '@storybook/html-vite';
import { drawMeadow, Found, forage, meadow } from '../demo/meadow.fixture.ts';
import { eventMarksLayer } from '../index.ts';
import { about, colourPicker, showGame, slider } from '../story.fixture.ts';

/** `eventMarksLayer` hands you the pen for a while after each event, for an effect of your own. */
export default { title: 'Renderer/Marks on events', parameters: { api: ['eventMarksLayer'] } } satisfies Meta;

/** A beam of light rises from each of the knight's finds. */
export const Beams: StoryObj<{ colour: string; seconds: number }> = {
  name: 'eventMarksLayer: custom effects',
  args: { colour: '#ffd75e', seconds: 1 },
  argTypes: { colour: about('The colour of the beam.', colourPicker), seconds: slider(0.2, 3, 0.1) },
  render: ({ colour, seconds }) =>
    showGame({
      game: meadow({ width: 15, height: 9, slimes: 3 }, { systems: [forage] }),
      scene(stage) {
        drawMeadow(stage);
        stage.add(
          eventMarksLayer({
            event: Found,
            seconds,
            draw(pen, { x, y }, progress) {
              pen.line({ x, y }, { x, y: y - 4 * progress }, { colour, alpha: 1 - progress, width: 0.5 });
            },
          }),
        );
      },
    }),
};
