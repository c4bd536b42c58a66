import { defineSystem, distancesTo, PathFollower, Position, placeOf, Speed, tileOf, Walker } from '@tickloom/core';
import { Player, Scent, Zombie } from '../components.ts';
import { Roused } from '../events.ts';
import { settings, UNITS_PER_TILE, unitsPerTick } from '../settings.ts';

/** Notes whether any zombie smells the player, and lets those that are due a decision start or give up the chase. */
export const sniff = defineSystem('sniff', (world) => {
  const { smell, chaseSpeed, wanderSpeed } = world.settings(settings);
  const { x, y } = world.store(Position);
  const { wait } = world.store(Walker);
  const speed = world.store(Speed).value;
  const player = world.only(Player);
  const tile = tileOf(world, player);
  const walk = distancesTo(world, tile, { limit: smell });
  const reach = (smell + 2) * UNITS_PER_TILE;
  const smells = (zombie: number): boolean =>
    Math.abs(x[zombie] - x[player]) + Math.abs(y[zombie] - y[player]) <= reach &&
    walk.at(x[zombie] / UNITS_PER_TILE, y[zombie] / UNITS_PER_TILE) <= smell;

  const scent = world.resource(Scent);
  scent.fresh = world.query(Zombie).some(smells);
  if (scent.fresh) Object.assign(scent, tile);

  for (const zombie of world.query(Walker)) {
    if (wait[zombie] > 0 || smells(zombie) === world.has(zombie, PathFollower)) continue;
    if (smells(zombie)) {
      world.add(zombie, PathFollower.with({ target: player }));
      speed[zombie] = unitsPerTick(chaseSpeed);
      world.emit(Roused, { ...placeOf(world, zombie), zombie });
    } else {
      world.remove(zombie, PathFollower);
      speed[zombie] = unitsPerTick(wanderSpeed);
    }
  }
});
