import { defineSystem, type World } from '@tickloom/core';
import type { Point } from '@tickloom/grid';
import { type LootKind, Schedule } from '../components.ts';
import { difficultyOf } from '../difficulty.ts';
import { Appeared } from '../events.ts';
import { countLoot } from '../loot.ts';
import { BODY_SIZE, SONAR_KIT_TICKS } from '../settings.ts';
import { spawnLoot } from '../spawn.ts';

const SONAR_KIT_PLACE: Point = { x: 0, y: 0 };

/** Delivers sonar kits by the clock, and pools of water by chance. */
export const supply = defineSystem('supply', (world) => {
  const { map, dice } = world;
  const schedule = world.resource(Schedule);
  if (schedule.nextSonarKit === 0) {
    schedule.nextSonarKit = SONAR_KIT_TICKS;
    if (countLoot(world, 'sonar') === 0) deliver(world, SONAR_KIT_PLACE, 'sonar');
  }
  if (dice.chance(difficultyOf(world).poolOdds)) {
    deliver(world, dice.pick(map.places().filter(({ x, y }) => map.fits(x, y, BODY_SIZE))), 'water');
  }
});

function deliver(world: World, place: Point, kind: LootKind): void {
  spawnLoot(world, place, kind);
  world.emit(Appeared, { ...place, kind });
}
