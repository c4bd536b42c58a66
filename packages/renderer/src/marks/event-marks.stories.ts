import type { Meta, StoryObj } from '@storybook/html-vite';
import { Collected, drawMeadow, meadow } from '../demo/meadow.fixture.ts';
import { eventMarksLayer } from '../index.ts';
import { colourPicker, showGame, slider } from '../story.fixture.ts';

/** `eventMarksLayer` hands you the pen for a while after each event, for an effect of your own. */
export default { title: 'Renderer/Marks on events' } satisfies Meta;

/** A beam of light rises from each coin that is collected. */
export const Beams: StoryObj<{ colour: string; seconds: number }> = {
  args: { colour: '#ffd75e', seconds: 1 },
  argTypes: { colour: colourPicker, seconds: slider(0.2, 3, 0.1) },
  render: ({ colour, seconds }) =>
    showGame({
      game: meadow({ width: 15, height: 9, slimes: 3 }),
      tileSize: 8,
      scene(stage) {
        drawMeadow(stage);
        stage.add(
          eventMarksLayer({
            event: Collected,
            seconds,
            draw(pen, { x, y }, progress) {
              pen.line({ x, y }, { x, y: y - 4 * progress }, { colour, alpha: 1 - progress, width: 0.5 });
            },
          }),
        );
      },
    }),
};
