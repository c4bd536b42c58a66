import {
  Collider,
  Direction,
  Health,
  Intent,
  Inventory,
  LightSource,
  type Part,
  rooms,
  Traveller,
} from '@tickloom/core';
import { WAYS } from '@tickloom/grid';
import cave from '../maps/cave.tmx';
import house from '../maps/house.tmx';
import town from '../maps/town.tmx';
import { Chest, Hero, MONSTER_KINDS, Monster, TALKERS, Talker } from './components.ts';
import { HEARTS, MONSTERS } from './settings.ts';

export const LEVELS = [town, house, cave];
/** By the class that a tile has in Tiled. Any other tile is 0, which is open ground. */
export const TILES = { Solid: 1, Reeds: 2 };

const creature = (health: number): Part[] => [
  Collider,
  Intent,
  Direction.with(WAYS.down),
  Health.with({ current: health, max: health }),
];

/** The three maps. Each keeps as the hero left it. */
export const places = rooms({
  levels: LEVELS,
  snap: true,
  tiles: TILES,
  objects: {
    Hero: () => [Hero, Traveller, Inventory, LightSource.with({ reach: 8 }), ...creature(HEARTS)],
    Monster(object) {
      const kind = object.oneOf('kind', MONSTER_KINDS);
      return [Monster.with({ kind }), ...creature(MONSTERS[kind].health)];
    },
    Talker: (object) => [Collider, Talker.with({ topic: object.oneOf('topic', TALKERS) })],
    Chest: (object) => [
      Collider,
      Talker.with({ topic: 'chest' }),
      Chest.with({ coins: object.number('coins', 0), potions: object.number('potions', 0) }),
    ],
    Glow: () => [LightSource.with({ reach: 4 })],
    Door: (object) => [object.door('to')],
  },
});
