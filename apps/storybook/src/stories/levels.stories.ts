import type { Meta, StoryObj } from '@storybook/html-vite';
import {
  Collider,
  collision,
  Direction,
  defineGame,
  defineInput,
  defineSystem,
  Intent,
  intendStep,
  movement,
  rooms,
  Traveller,
} from '@tickloom/core';
import cave from '@tickloom/example-rpg/maps/cave.tmx';
import house from '@tickloom/example-rpg/maps/house.tmx';
import town from '@tickloom/example-rpg/maps/town.tmx';
import { WAY_NAMES, WAYS } from '@tickloom/grid';
import { defineView, wayControls } from '@tickloom/player';
import { levelLayer, loadLevelArt } from '@tickloom/renderer';
import { PLAIN_RULES, PLAIN_VIEW, play } from './play.fixture.ts';

/** `levelLayer` draws a level from Tiled or LDtk, and the `rooms` kit plays it. These maps are the rpg template's. */
export default {
  title: 'Renderer/Levels',
  parameters: {
    api: ['levelLayer', 'loadLevelArt', 'LevelArt', 'rooms', 'Rooms'],
    hint: 'Click, then walk with the arrow keys. Try the door of the house on the left.',
  },
} satisfies Meta;

const levels = [town, house, cave];

const places = rooms({
  levels,
  snap: true,
  tiles: { Solid: 1, Reeds: 2 },
  objects: {
    Hero: () => [Traveller, Collider, Direction, Intent],
    Door: (door) => [door.door('to')],
    ...{ Talker: null, Chest: null, Monster: null, Glow: null },
  },
});

const input = defineInput({ held: WAY_NAMES });

const walk = defineSystem('walk', (world) => {
  const way = WAY_NAMES.find((name) => world.input(input).has(name));
  if (way) intendStep(world, world.only(Traveller), WAYS[way]);
});

const game = defineGame({
  ...PLAIN_RULES,
  id: 'stroll',
  clock: 8,
  uses: [Direction],
  map: { blocks: (tile) => tile === 1 },
  input,
  systems: [walk, collision(), movement(), places],
  setup: (world) => places.enter(world, 'town'),
});

export const Town: StoryObj<{ sortByY: boolean; hidden: string }> = {
  name: 'levelLayer, loadLevelArt, rooms: Tiled and LDtk maps',
  args: { sortByY: true, hidden: 'none' },
  argTypes: {
    hidden: {
      description: 'The layer that `layers` hides.',
      control: 'radio',
      options: ['none', 'Paths', 'Things', 'Above'],
    },
  },
  render: ({ sortByY, hidden }) =>
    play(
      defineView({
        ...PLAIN_VIEW,
        game,
        stage: { tileSize: town.tileWidth, background: 0x10131c },
        controls: wayControls(),
        async scene(stage) {
          const art = stage.own(await loadLevelArt(levels));
          const [hero] = town.objects;
          stage.add(
            levelLayer({
              art,
              level: places.current,
              layers: ({ name }) => name !== hidden,
              sortByY,
              sprites: [
                { query: [Traveller], look: (look) => Object.assign(look, { texture: art.texture(town, hero.id) }) },
              ],
            }),
          );
          stage.camera.follow({ query: [Traveller], tiles: 14 });
        },
      }),
    ),
};
