import { anyOf, Position, type ReadonlyWorld } from '@tickloom/core';
import type { Point } from '@tickloom/grid';
import { type Layer, minimapLayer } from '@tickloom/renderer';
import { Cloud, Creature, Loot, Player, Wolf } from '../components.ts';
import type { Kind } from '../kinds.ts';
import { STANDING } from '../party.ts';
import { BLOOD, CHALK, GOLD, POISON } from './art/palette.ts';

/** What the legend calls the colour of each kind's dot. */
export const DOT_NAMES: Readonly<Record<Kind, string>> = {
  cloud: 'violet',
  player: 'blue',
  arrow: 'gold',
  sword: 'gold',
  potion: 'gold',
  spinach: 'gold',
  archer: 'grey',
  warrior: 'grey',
  peasant: 'grey',
  rabbit: 'grey',
  wolf: 'red',
};

const FADED = 0.15;
const FADE_SECONDS = 0.15;
/** In tiles: how near to the minimap's edge a thing makes it fade. */
const CLEARANCE = 0.75;

/** The minimap, which fades while it would hide a player, a wolf or a cloud. */
export function fadingMinimapLayer(): Layer {
  const minimap = minimapLayer({
    size: 150,
    colour: () => '#24422be0',
    dots: [
      { query: [Creature], colour: '#7d8f80' },
      { query: [Loot], colour: GOLD },
      { query: [Cloud], colour: POISON, size: 3, alpha: 0.6 },
      { query: [Wolf], colour: BLOOD, size: 2 },
      { query: STANDING, colour: CHALK, size: 3 },
      { query: STANDING, colour: '#2862c4', size: 2 },
    ],
  });
  const { container } = minimap;
  return {
    ...minimap,
    draw(frame): void {
      minimap.draw(frame);
      const { world, viewport, elapsed } = frame;
      const bottom = container.y + world.map.height * container.scale.y;
      const corner = { x: viewport.left + container.x / viewport.zoom, y: viewport.top + bottom / viewport.zoom };
      const wanted = hidesAnything(world, corner, { x: viewport.right, y: viewport.top }) ? FADED : 1;
      container.alpha += (wanted - container.alpha) * Math.min(1, elapsed / FADE_SECONDS);
    },
  };
}

/** Whether a player, a wolf or a cloud is under the box between two corners, in tiles. */
export function hidesAnything(world: ReadonlyWorld, bottomLeft: Point, topRight: Point): boolean {
  return world.query(anyOf(Player, Wolf, Cloud)).some((thing) => {
    const { x, y } = world.get(thing, Position);
    return (
      x > bottomLeft.x - CLEARANCE &&
      x < topRight.x + CLEARANCE &&
      y > topRight.y - CLEARANCE &&
      y < bottomLeft.y + CLEARANCE
    );
  });
}
