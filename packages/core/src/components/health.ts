import { defineComponent } from '../state/declarations.ts';
import type { Entity } from '../state/entities.ts';
import type { World } from '../world/world.ts';

/** Hit points, life or lives. What it means to run out is for each game to say. */
export const Health = defineComponent('Health', { current: 1, max: 1 });

/** Takes health, also below 0, and returns what is left. */
export function hurt(world: World, entity: Entity, amount: number): number {
  if (!Number.isFinite(amount)) throw new RangeError(`Entity ${entity} cannot be hurt by ${amount}.`);
  const health = world.get(entity, Health);
  health.current -= amount;
  return health.current;
}

/** Gives health up to the maximum, and returns how much was gained. */
export function heal(world: World, entity: Entity, amount: number): number {
  if (Number.isNaN(amount)) throw new RangeError(`Entity ${entity} cannot be healed by NaN.`);
  const health = world.get(entity, Health);
  const gained = Math.max(0, Math.min(amount, health.max - health.current));
  health.current += gained;
  return gained;
}
