import { anyOf, type Entity, type ReadonlyWorld, without } from '@tickloom/core';
import { type AvatarOptions, playersOf, watchedIn } from '@tickloom/renderer';
import { Player } from '../components.ts';
import { Out, playerIn, Seat, seatOf } from '../seats.ts';

/** What the camera follows: those inside, and the lantern that one leaves burning for a moment as he goes. */
export const LANTERNS: AvatarOptions = { query: [anyOf(Player, Seat), without(Out)], playerOf: seatOf };

/** The players whom this screen is about. There is always one, since the last lantern outlasts the game. */
export function watched(world: ReadonlyWorld): Entity[] {
  return watchedIn(world, LANTERNS)
    .map((lantern) => playerIn(world, seatOf(lantern, world)))
    .sort((a, b) => a - b);
}

export function isWatched(world: ReadonlyWorld, seat = 0): boolean {
  return watched(world).includes(playerIn(world, seat));
}

export function nameOf(world: ReadonlyWorld, seat: number): string {
  return playersOf(world).names[seat];
}

/** Whether a player is dead. A lone one is never `Out`, as the game ends with him. */
export function isDead(world: ReadonlyWorld, player: Entity): boolean {
  return world.has(player, Out) ? world.get(player, Out).fate !== 'escaped' : world.status === 'lost';
}
