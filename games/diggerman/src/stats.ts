import { type Entity, Health, type ReadonlyWorld } from '@tickloom/core';
import { Career, Digger, Gold, Sonar, Water } from './components.ts';
import { countLoot } from './loot.ts';

/** The stats. `health` is in percent, and `oil` counts the barrels that are left. Two diggers count as one. */
export type Figures = Record<'level' | 'lives' | 'health' | 'water' | 'gold' | 'sonar' | 'oil' | 'score', number>;

export function stats(world: ReadonlyWorld): Figures {
  const { level, lives, score } = world.resource(Career);
  const diggers = world.query(Digger);
  const total = (figure: (world: ReadonlyWorld, digger: Entity) => number): number =>
    diggers.reduce((sum, digger) => sum + figure(world, digger), 0);
  return {
    level,
    lives,
    health: total(healthPercent) / diggers.length,
    water: total(Water.count),
    gold: total(Gold.count),
    sonar: total(Sonar.count),
    oil: countLoot(world, 'barrel'),
    score,
  };
}

export function healthPercent(world: ReadonlyWorld, digger: Entity): number {
  const { current, max } = world.get(digger, Health);
  return (Math.max(0, current) * 100) / max;
}
