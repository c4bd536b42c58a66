import { defineSystem, type Goods, locate, Position, type World } from '@tickloom/core';
import type { Point } from '@tickloom/grid';
import { Career, Digger, Gold, Hidden, Loot, type LootKind, Sonar, Water } from '../components.ts';
import { Appeared, Collected } from '../events.ts';
import { SPOTTING_RANGE, TOUCH_RANGE } from '../settings.ts';

const REWARDS: Readonly<Record<LootKind, { points: number; goods?: Goods; amount?: number }>> = {
  barrel: { points: 1000 },
  gold: { points: 10, goods: Gold, amount: 1 },
  sonar: { points: 75, goods: Sonar, amount: 2 },
  water: { points: 100, goods: Water, amount: 5 },
};

/** Shows the loot that he has come near, and hands him what he has reached. */
export const collect = defineSystem('collect', (world) => {
  const digger = world.only(Digger);
  const place = world.get(digger, Position);
  reveal(world, place, SPOTTING_RANGE);
  for (const loot of locate(world, Loot).within(place, TOUCH_RANGE)) {
    const { kind } = world.get(loot, Loot);
    const { points, goods, amount } = REWARDS[kind];
    world.resource(Career).score += points;
    goods?.give(world, digger, amount);
    world.emit(Collected, { ...world.get(loot, Position), kind, points });
    world.despawn(loot);
  }
});

/** Shows all hidden loot within a range, and returns how much that was. */
export function reveal(world: World, place: Point, range: number): number {
  const found = locate(world, Hidden).within(place, range);
  for (const loot of found) {
    world.remove(loot, Hidden);
    world.emit(Appeared, { ...world.get(loot, Position), kind: world.get(loot, Loot).kind });
  }
  return found.length;
}
