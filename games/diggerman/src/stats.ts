import { Health, type ReadonlyWorld } from '@tickloom/core';
import { Career, Digger, Gold, Sonar, Water } from './components.ts';
import { countLoot } from './loot.ts';

/** The stats. `health` is in percent, and `oil` counts the barrels that are left. */
export type Figures = Record<'level' | 'lives' | 'health' | 'water' | 'gold' | 'sonar' | 'oil' | 'score', number>;

export function stats(world: ReadonlyWorld): Figures {
  const { level, lives, score } = world.resource(Career);
  const digger = world.only(Digger);
  const { current, max } = world.get(digger, Health);
  return {
    level,
    lives,
    health: (Math.max(0, current) * 100) / max,
    water: Water.count(world, digger),
    gold: Gold.count(world, digger),
    sonar: Sonar.count(world, digger),
    oil: countLoot(world, 'barrel'),
    score,
  };
}
