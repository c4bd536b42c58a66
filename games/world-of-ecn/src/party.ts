import { type Entity, Position, playerOf, type ReadonlyWorld, type World, without } from '@tickloom/core';
import { distance, type Point } from '@tickloom/grid';
import { Fallen, Player } from './components.ts';
import { type Action, input } from './input.ts';

/** The terms of a query for the players who are still in the game. */
export const STANDING = [Player, without(Fallen)] as const;

/** The player in a seat, standing or not. Players are spawned in the order of their seats, and never despawned. */
export function playerIn(world: ReadonlyWorld, seat: number): Entity {
  return world.query(Player)[seat];
}

/** The standing players who take an action in this tick, in the order of their seats. */
export function playersWho(world: World, action: Action): Entity[] {
  return world.query(...STANDING).filter((player) => world.input(input, playerOf(world, player)).has(action));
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
