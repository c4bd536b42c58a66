import { type Entity, PlayerControlled, playerOf, type ReadonlyWorld, without } from '@tickloom/core';
import { type AvatarOptions, watchedIn } from '@tickloom/renderer';
import { Out, Player } from '../components.ts';

/** What the camera follows: those inside, and the lantern that one leaves burning for a moment as he goes. */
export const LANTERNS: AvatarOptions = { query: [PlayerControlled, without(Out)] };

/** The players whom this screen is about. There is always one, since the last lantern outlasts the game. */
export function watched(world: ReadonlyWorld): Entity[] {
  const seats = watchedIn(world, LANTERNS).map((lantern) => playerOf(world, lantern));
  return world.query(Player).filter((player) => seats.includes(playerOf(world, player)));
}

export function isWatched(world: ReadonlyWorld, seat: number | undefined): boolean {
  return watched(world).some((player) => playerOf(world, player) === seat);
}
