import { type Entity, Position, type ReadonlyWorld } from '@tickloom/core';
import { Player, Seat, ToAct } from './components.ts';
import { Waited } from './events.ts';

/** The preachers who are still in the city, in seat order. */
export function preachersOf(world: ReadonlyWorld): readonly Entity[] {
  return world.query(Player, Position);
}

export function playerOf(world: ReadonlyWorld, preacher: Entity): number {
  return world.has(preacher, Seat) ? world.get(preacher, Seat).player : 0;
}

/** The preacher who acts next. Once all have left the city, the first. */
export function moverOf(world: ReadonlyWorld): Entity {
  return world.query(ToAct)[0] ?? world.query(Player)[0];
}

export function turn(world: ReadonlyWorld): number {
  return playerOf(world, moverOf(world));
}

/** Whether this tick goes by without the Flatulans' part. */
export function isTurnUnfinished(world: ReadonlyWorld): boolean {
  return world.events(Waited).length > 0;
}
