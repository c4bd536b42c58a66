import type { Meta, StoryObj } from '@storybook/html-vite';
import { Knight } from '../demo/meadow.fixture.ts';
import { knightSprite, orchard, orchardLevel, STROLL } from '../demo/orchard.fixture.ts';
import { levelLayer, loadLevelArt, loadSprite } from '../index.ts';
import { showGame } from '../story.fixture.ts';

/** `levelLayer` draws a level from Tiled or LDtk, and `loadSprite` plays the tags of an Aseprite file. */
export default { title: 'Renderer/Levels' } satisfies Meta;

/** The knights are among the trees, so with `sortByY` they pass behind them. The clouds have parallax. */
export const Orchard: StoryObj<{ sortByY: boolean; clouds: boolean }> = {
  args: { sortByY: true, clouds: true },
  render: ({ sortByY, clouds }) =>
    showGame({
      game: orchard,
      tileSize: 8,
      async scene(stage) {
        const art = stage.own(await loadLevelArt(orchardLevel()));
        const knight = stage.own(await loadSprite(knightSprite()));
        stage.add(
          levelLayer({
            art,
            among: 'Trees',
            sortByY,
            layers: ({ name }) => name !== 'Clouds' || clouds,
            sprites: [
              {
                query: [Knight],
                glide: STROLL,
                look(look, entity, frame) {
                  look.texture = knight.play(look.moving ? 'walk' : 'idle', entity, frame);
                },
              },
            ],
          }),
        );
        stage.camera.follow({ query: [Knight], glide: STROLL, tiles: 7 });
      },
    }),
};
