import { defineSystem, PathFollower, placeOf, Speed } from '@tickloom/core';
import { isChasing } from '../bodies.ts';
import { Master, Player, Scent } from '../components.ts';
import { Roused } from '../events.ts';
import { settings, ticksOf, unitsPerTick } from '../settings.ts';

/** At each decision the master makes for the player if any zombie smells him, and else for where one last did. */
export const hunt = defineSystem('hunt', (world) => {
  const { masterSpeed, masterDecisionPeriod } = world.settings(settings);
  const { fresh, x, y } = world.resource(Scent);
  for (const zombie of world.query(Master)) {
    const master = world.get(zombie, Master);
    world.get(zombie, Speed).value = master.stunned > 0 ? 0 : unitsPerTick(masterSpeed);
    if (master.untilDecision > 0) continue;
    master.untilDecision = ticksOf(masterDecisionPeriod);
    if (fresh && !isChasing(world, zombie)) world.emit(Roused, { ...placeOf(world, zombie), zombie });
    Object.assign(world.get(zombie, PathFollower), { target: fresh ? world.only(Player) : undefined, x, y });
  }
});
