import type { Entity } from '../state/entities.ts';
import { frozenCopy, type Json } from '../state/json.ts';
import type { ReadonlyWorld } from '../world/world.ts';
import { type Command, type CommandType, defaultOf, kindOf } from './command.ts';
import { entityOf, handleOf } from './handles.ts';

// These take only commands that `checkCommands` has passed.

interface Scene {
  readonly game: { readonly input: { readonly commands?: readonly CommandType[] } };
  readonly world: ReadonlyWorld;
}

/** For a command that will run later, or after a rollback: makes it mean the entities that it names now, or none. */
export function pinCommand({ game, world }: Scene, command: Command): Command {
  return mapEntities(game.input.commands ?? [], command, (named) => {
    const entity = entityOf(world, named);
    return entity && handleOf(world, entity);
  });
}

/** A command as it would run in the next tick, with plain ids and without the entities that are gone. Recordings hold this. */
export function resolveCommand({ game, world }: Scene, command: Command): Command {
  return mapEntities(game.input.commands ?? [], command, (named) => entityOf(world, named));
}

/** A resolved command's arguments for a system: all of them, and without those that have died in this tick. */
export function argumentsOf(world: ReadonlyWorld, type: CommandType, command: Command): Record<string, unknown> {
  const { values } = mapEntities([type], command, (entity) => entityOf(world, entity));
  return Object.fromEntries(
    Object.entries(type.fields).map(([key, declared]) => {
      const value = Object.hasOwn(values, key) ? values[key] : defaultOf(declared);
      return [key, kindOf(declared) === 'entity' ? (value ?? undefined) : value];
    }),
  );
}

function mapEntities(
  types: readonly CommandType[],
  { name, values }: Command,
  convert: (named: number) => Entity | undefined,
): Command {
  const fields = types.find((type) => type.name === name)?.fields ?? {};
  function mapped(key: string, value: Json): Json {
    const kind = kindOf(fields[key]);
    if (kind === 'entity') return (value !== null && convert(Number(value))) || null;
    if (kind !== 'entities' || !Array.isArray(value)) return value;
    return [...new Set(value.flatMap((named) => convert(named) ?? []))];
  }
  return frozenCopy({
    name,
    values: Object.fromEntries(Object.entries(values).map(([key, v]) => [key, mapped(key, v)])),
  });
}
