import { defineComponent, type Entity, field, type ReadonlyWorld, without } from '@tickloom/core';
import { Player } from './components.ts';

// Only a game of several hands these components out, so they are no part of a lone player's state or hash.

/** Whose an entity is, counted from 0. */
export const Seat = defineComponent('Seat', { player: field.number('u8') });

/** A player who is no longer in the house: how he left it, and in which tick. */
export const Out = defineComponent('Out', { fate: field.enum(['escaped', 'zombie', 'master', 'fire']), tick: 0 });

/** The terms of a query for the players who are still in the house. */
export const INSIDE = [Player, without(Out)] as const;

/** Whose an entity is, counted from 0. */
export function seatOf(entity: Entity, world: ReadonlyWorld): number {
  return world.has(entity, Seat) ? world.get(entity, Seat).player : 0;
}

/** The player in a seat, inside or not. Players are spawned in the order of their seats, and never despawned. */
export function playerIn(world: ReadonlyWorld, seat: number): Entity {
  return world.query(Player)[seat];
}

/** What an event adds to say whom it is about, which is nothing for a lone player. */
export function whose(world: ReadonlyWorld, player: Entity): { readonly player?: number } {
  return world.players > 1 ? { player: seatOf(player, world) } : {};
}
