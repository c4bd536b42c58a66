import { type Entity, Position, type ReadonlyWorld, without } from '@tickloom/core';
import { distance, type Point } from '@tickloom/grid';
import { Digger, Downed, Partner } from './components.ts';

/** Leaves the downed diggers out of a query. */
export const STANDING = without(Downed);

/** Whether two are digging. */
export function isShared(world: ReadonlyWorld): boolean {
  return world.players > 1;
}

/** Who plays a digger, counted from 0. */
export function playerOf(world: ReadonlyWorld, digger: Entity): number {
  return world.has(digger, Partner) ? 1 : 0;
}

/** A player's digger, standing or not. */
export function diggerOf(world: ReadonlyWorld, player: number): Entity {
  return world.only(Digger, player === 0 ? without(Partner) : Partner);
}

/** The diggers who are standing, nearest to a place first. */
export function diggersNear(world: ReadonlyWorld, place: Point): Entity[] {
  const gap = (digger: Entity): number => distance(place, world.get(digger, Position));
  return [...world.query(Digger, STANDING)].sort((a, b) => gap(a) - gap(b));
}
