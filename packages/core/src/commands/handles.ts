import { defineComponent } from '../state/declarations.ts';
import { type Entity, ID_RANGE } from '../state/entities.ts';
import { field } from '../state/fields.ts';
import { hashJson } from '../state/hash.ts';
import type { ReadonlyWorld, World } from '../world/world.ts';

/**
 * Tells an entity from others that have had its id, or get it after a rollback. Only a game whose commands name entities
 * gives them one. It is part of the state, so that every peer judges a command alike.
 */
export const Birthmark = defineComponent('tickloom.Birthmark', { mark: field.number('i32') });

/** Gives an entity a 24-bit digest of the tick and of all that it holds, at the end of the tick that made it. */
export function giveBirthmark(world: World, entity: Entity): void {
  const held = world.declarations.flatMap((declared) =>
    declared.kind === 'component' && world.has(entity, declared) ? [[declared.name, world.get(entity, declared)]] : [],
  );
  const mark = Number.parseInt(hashJson(JSON.stringify([world.tick, held])).slice(0, 6), 16);
  world.add(entity, Birthmark.with({ mark }));
}

/**
 * A number that stands for this very entity and never for a later one with its id, for a view to keep in a selection. A
 * command takes it wherever it takes an entity. It is for games that have such a command.
 */
export function handleOf(world: ReadonlyWorld, entity: Entity): number {
  const mark = world.has(entity, Birthmark) ? world.get(entity, Birthmark).mark : 0;
  return (mark + 1) * ID_RANGE + entity;
}

/** The entity behind a handle or an id, while it lives. */
export function entityOf(world: ReadonlyWorld, handle: number): Entity | undefined {
  const entity = handle % ID_RANGE;
  return world.isAlive(entity) && (entity === handle || handleOf(world, entity) === handle) ? entity : undefined;
}
