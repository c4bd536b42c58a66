import { Health, heal, Position, type ReadonlyWorld, type World } from '@tickloom/core';
import { GOODS, type GoodsName, Hero } from './components.ts';
import { Gained, Healed } from './events.ts';

/** How many of something the hero has. */
export function count(world: ReadonlyWorld, goods: GoodsName): number {
  return GOODS[goods].count(world, world.only(Hero));
}

export function gain(world: World, goods: GoodsName, amount = 1): void {
  const hero = world.only(Hero);
  GOODS[goods].give(world, hero, amount);
  world.emit(Gained, { ...world.get(hero, Position), goods, amount });
}

export function spend(world: World, goods: GoodsName, amount = 1): void {
  GOODS[goods].take(world, world.only(Hero), amount);
}

export function missingHearts(world: ReadonlyWorld): number {
  const { current, max } = world.get(world.only(Hero), Health);
  return max - current;
}

export function restore(world: World, hearts: number): void {
  const hero = world.only(Hero);
  heal(world, hero, hearts);
  world.emit(Healed, world.get(hero, Position));
}
