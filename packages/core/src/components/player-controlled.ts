import { defineComponent, type Term } from '../state/declarations.ts';
import type { Entity } from '../state/entities.ts';
import { field } from '../state/fields.ts';
import type { ReadonlyWorld } from '../world/world.ts';

/** Says whose an entity is, counted from 0. Kits steer it by that player's input, and cameras, tags and ears go by it. */
export const PlayerControlled = defineComponent('PlayerControlled', { player: field.number('u8') });

/** A player's entity, if they have one that matches the terms. Of several, it is the one with the lowest id. */
export function avatarOf(world: ReadonlyWorld, player: number, ...terms: readonly Term[]): Entity | undefined {
  if (!world.declarations.includes(PlayerControlled)) return undefined;
  return world
    .query(PlayerControlled, ...terms)
    .find((entity) => world.get(entity, PlayerControlled).player === player);
}

/** Whose an entity is, if anyone's. */
export function playerOf(world: ReadonlyWorld, entity: Entity): number | undefined {
  const isOwned = world.declarations.includes(PlayerControlled) && world.has(entity, PlayerControlled);
  return isOwned ? world.get(entity, PlayerControlled).player : undefined;
}
