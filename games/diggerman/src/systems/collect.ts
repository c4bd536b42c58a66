import { defineSystem, type Goods, locate, Position } from '@tickloom/core';
import { Career, Digger, Gold, Loot, type LootKind, Sonar, Water } from '../components.ts';
import { STANDING } from '../crew.ts';
import { Collected } from '../events.ts';
import { reveal } from '../loot.ts';
import { SPOTTING_RANGE, TOUCH_RANGE } from '../settings.ts';

const REWARDS: Readonly<Record<LootKind, { points: number; goods?: Goods; amount?: number }>> = {
  barrel: { points: 1000 },
  gold: { points: 10, goods: Gold, amount: 1 },
  sonar: { points: 75, goods: Sonar, amount: 2 },
  water: { points: 100, goods: Water, amount: 5 },
};

/** Shows the loot that a digger has come near, and hands him what he has reached. */
export const collect = defineSystem('collect', (world) => {
  world.each([Digger, Position, STANDING], (_, place, digger) => {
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
});
