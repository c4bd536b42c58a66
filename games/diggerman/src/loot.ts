import { locate, Position, type ReadonlyWorld, type World } from '@tickloom/core';
import type { Point } from '@tickloom/grid';
import { Hidden, Loot, type LootKind } from './components.ts';
import { Appeared } from './events.ts';

/** How much loot of a kind is on the field, hidden or not. */
export function countLoot(world: ReadonlyWorld, kind: LootKind): number {
  let count = 0;
  world.each([Loot], (loot) => {
    if (loot.kind === kind) count++;
  });
  return count;
}

/** Shows all hidden loot within a range, and returns how much that was. */
export function reveal(world: World, place: Point, range: number): number {
  const found = locate(world, Hidden).within(place, range);
  for (const loot of found) {
    world.remove(loot, Hidden);
    world.emit(Appeared, { ...world.get(loot, Position), kind: world.get(loot, Loot).kind });
  }
  return found.length;
}
