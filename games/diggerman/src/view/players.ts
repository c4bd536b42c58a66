import { type Entity, Position, type ReadonlyWorld } from '@tickloom/core';
import { distance, type Point } from '@tickloom/grid';
import { type AvatarOptions, watchedIn } from '@tickloom/renderer';
import { Digger } from '../components.ts';
import { playerOf } from '../crew.ts';

/** The start of the names of each player's sprites. */
export const OUTFITS = ['digger', 'partner'] as const;

/** A downed digger counts too: he is back too soon for the camera to leave him. */
export const avatars: AvatarOptions = { query: [Digger], playerOf: (digger, world) => playerOf(world, digger) };

/** The diggers whom this screen follows. There is always one. */
export function watched(world: ReadonlyWorld): Entity[] {
  return watchedIn(world, avatars);
}

/** Whether the digger who is nearest to something that happened is one whom this screen follows. */
export function concernsUs(world: ReadonlyWorld, place: Point): boolean {
  const gap = (digger: Entity): number => distance(place, world.get(digger, Position));
  return Math.min(...watched(world).map(gap)) <= Math.min(...world.query(Digger).map(gap));
}
