import { type Entity, hurt, Position, type World } from '@tickloom/core';
import { distance } from '@tickloom/grid';
import { Fighter } from './components.ts';

/** How a blow turned out, and the life that it took. */
export interface Blow {
  readonly result: 'missed' | 'parried' | 'hit';
  readonly amount: number;
}

/** Rolls for the attacker to hit and then, at distance 1 only, for the target to parry. Takes the life that is lost. */
export function strike(world: World, attacker: Entity, target: Entity, damage: number): Blow {
  const passes = (percent: number): boolean => world.dice.integer(1, 100) <= percent;
  if (!passes(world.get(attacker, Fighter).hit)) return { result: 'missed', amount: 0 };

  const { parry, absorb } = world.get(target, Fighter);
  const isParried = distance(world.get(attacker, Position), world.get(target, Position)) === 1 && passes(parry);
  const amount = isParried ? Math.max(0, damage - absorb) : damage;
  hurt(world, target, amount);
  return { result: isParried ? 'parried' : 'hit', amount };
}
