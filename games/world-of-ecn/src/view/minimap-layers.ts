import { Position, type ReadonlyWorld } from '@tickloom/core';
import { type Layer, minimapLayer } from '@tickloom/renderer';
import { Cloud, Creature, Loot, Player, Wolf } from '../components.ts';
import { BLOOD, CHALK, GOLD, POISON } from './art/palette.ts';

/** Within so many cells of the world's top right corner, the camera stops and he could walk under the minimap. */
const CORNER = 7;

const LOOK = {
  size: 150,
  colour: () => '#24422be0',
  dots: [
    { query: [Creature], colour: '#7d8f80' },
    { query: [Loot], colour: GOLD },
    { query: [Cloud], colour: POISON, size: 3, alpha: 0.6 },
    { query: [Wolf], colour: BLOOD, size: 2 },
    { query: [Player], colour: CHALK, size: 3 },
    { query: [Player], colour: '#2862c4' },
  ],
};

/** One shows at a time: the minimap changes sides to stay out of the player's way. */
export function minimapLayers(): Layer[] {
  return [
    minimapLayer({ ...LOOK, corner: 'top-right', visible: (world) => !isInCorner(world) }),
    minimapLayer({ ...LOOK, corner: 'top-left', visible: isInCorner }),
  ];
}

function isInCorner(world: ReadonlyWorld): boolean {
  const { x, y } = world.get(world.only(Player), Position);
  return x >= world.map.width - CORNER && y < CORNER;
}
