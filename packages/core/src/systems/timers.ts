import { defineSystem, type System } from '../game/system.ts';
import { type Declaration, defineComponent } from '../state/declarations.ts';
import { field } from '../state/fields.ts';
import type { World } from '../world/world.ts';

/** How many more times `lifetimes` runs before it despawns the entity. */
export const Lifetime = defineComponent('Lifetime', { ticks: field.number('i32') });

/** Counts every `Lifetime` down, and despawns the entities whose time is up. */
export function lifetimes(): System {
  function run(world: World): void {
    const { ticks } = world.store(Lifetime);
    for (const entity of world.query(Lifetime)) if (--ticks[entity] <= 0) world.despawn(entity);
  }
  return defineSystem('lifetimes', run, { uses: [Lifetime] });
}

/** Counts every `field.timer()` of these components and resources down by one, stopping at 0. */
export function timers(...uses: readonly Declaration[]): System {
  const counted = uses.flatMap((owner) =>
    Object.entries(owner.fields)
      .filter(([, declared]) => typeof declared === 'object' && declared.kind === 'timer')
      .map(([name]) => ({ owner, name })),
  );
  function run(world: World): void {
    for (const { owner, name } of counted) {
      if (owner.kind === 'resource') countDown(world.resource(owner), name);
      else for (const entity of world.query(owner)) countDown(world.get(entity, owner), name);
    }
  }
  return defineSystem('timers', run, { uses });
}

function countDown(record: Record<string, unknown>, name: string): void {
  const ticks = record[name];
  if (typeof ticks === 'number' && ticks > 0) record[name] = ticks - 1;
}
