import { defineSystem, type Entity, PlayerControlled, playerOf, tileOf, type World } from '@tickloom/core';
import { Floor, INSIDE, Player, Traps } from '../components.ts';
import { Handled } from '../events.ts';
import { input } from '../input.ts';
import { settings, ticksOf } from '../settings.ts';
import { TRAPS } from '../tiles.ts';

/** One hold of `trap` picks up the trap under a player, or else lays one that he carries. */
export const handleTraps = defineSystem('handleTraps', (world) => {
  for (const player of world.query(...INSIDE)) handle(world, player);
});

function handle(world: World, entity: Entity): void {
  const player = world.get(entity, Player);
  const isHeld = world.input(input, playerOf(world, entity)).has('trap');
  const { traps } = world.resource(Floor);
  const tile = tileOf(world, entity);
  const isBare = traps.get(tile.x, tile.y) === TRAPS.none;

  if (!isHeld) player.handled = false;
  const isWorking = isHeld && !player.handled && player.pace === 'still' && (!isBare || Traps.count(world, entity) > 0);
  player.handling = isWorking ? player.handling + 1 : 0;
  if (player.handling < ticksOf(world.settings(settings).handlingTime)) return;

  Traps.give(world, entity, isBare ? -1 : 1);
  traps.set(tile.x, tile.y, isBare ? TRAPS.laid : TRAPS.none);
  player.handling = 0;
  player.handled = true;
  world.emit(Handled, { ...tile, laid: isBare, ...world.get(entity, PlayerControlled) });
}
