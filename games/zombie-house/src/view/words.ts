import { placeOf, type ReadonlyWorld } from '@tickloom/core';
import { distance, type Point, WAY_NAMES, WAYS, wayOf } from '@tickloom/grid';
import { Zombie } from '../components.ts';
import { settings } from '../settings.ts';
import { whereIsPlayer } from './senses.ts';

const SIDES = { up: 'above', down: 'below', left: 'to the left', right: 'to the right' };

/** Such as "4 tiles to the left". */
export function bearingOf(world: ReadonlyWorld, place: Point): string {
  const here = whereIsPlayer(world);
  const tiles = Math.max(1, Math.round(distance(here, place)));
  return `${tiles} ${tiles === 1 ? 'tile' : 'tiles'} ${SIDES[wayOf({ x: place.x - here.x, y: place.y - here.y })]}`;
}

export function describe(world: ReadonlyWorld): string {
  const here = whereIsPlayer(world);
  const open = WAY_NAMES.filter((way) =>
    world.map.isOpen(Math.round(here.x) + WAYS[way].x, Math.round(here.y) + WAYS[way].y),
  );
  const nearest = world
    .query(Zombie)
    .map((zombie) => placeOf(world, zombie))
    .filter((place) => distance(here, place) <= world.settings(settings).hearing)
    .sort((a, b) => distance(here, a) - distance(here, b))
    .at(0);
  const heard = nearest ? `Something shuffles ${bearingOf(world, nearest)}.` : 'All is quiet.';
  return `It is dark. You can go ${open.join(', ')}. ${heard}`;
}
