import { defineComponent, type Entity, field, Position, type ReadonlyWorld, type World, without } from '@tickloom/core';
import { distance, type Point } from '@tickloom/grid';
import { Player } from './components.ts';
import { type Action, input } from './input.ts';

// Only a game of several hands these components out, so they are no part of a lone player's state or hash.

/** Whose an entity is, counted from 0. */
export const Seat = defineComponent('Seat', { player: field.number('u8') });

/** A player who has died while the game may go on, and of what. He no longer takes up a cell. */
export const Fallen = defineComponent('Fallen', { cause: field.enum(['wolf', 'cloud', 'cut', 'unknown']), tick: 0 });

/** The terms of a query for the players who are still in the game. */
export const STANDING = [Player, without(Fallen)] as const;

/** Whose an entity is, counted from 0. */
export function seatOf(entity: Entity, world: ReadonlyWorld): number {
  return world.has(entity, Seat) ? world.get(entity, Seat).player : 0;
}

/** The player in a seat, standing or not. Players are spawned in the order of their seats, and never despawned. */
export function playerIn(world: ReadonlyWorld, seat: number): Entity {
  return world.query(Player)[seat];
}

/** The standing players who take an action in this tick, in the order of their seats. */
export function playersWho(world: World, action: Action): Entity[] {
  return world.query(...STANDING).filter((player) => world.input(input, seatOf(player, world)).has(action));
}

/** The standing player who is nearest to a cell. Ties go to the first seat. */
export function nearestPlayer(world: ReadonlyWorld, cell: Point): Entity | undefined {
  let nearest: Entity | undefined;
  let least = Infinity;
  for (const player of world.query(...STANDING)) {
    const gap = distance(cell, world.get(player, Position));
    if (gap >= least) continue;
    least = gap;
    nearest = player;
  }
  return nearest;
}
