import type { LevelPlan } from '@tickloom/assets';
import { InputError } from '../../errors.ts';
import type { Component, Part } from '../../state/declarations.ts';
import type { Entity } from '../../state/entities.ts';
import type { ReadonlyWorld, World } from '../../world/world.ts';
import { Identity, RoomState, type StoredEntity, type StoredRoom } from './components.ts';
import type { LevelSet } from './level-set.ts';
import { cutLinks, entityFieldsOf, identify } from './links.ts';
import { partyOf } from './party.ts';

/** Takes all but the party out of the world, and returns the room as data. */
export function packRoom(world: World, levelTiles: ArrayLike<number>): StoredRoom {
  const components = componentsOf(world);
  const leaving = new Set(components.flatMap((component) => world.query(component)).sort((a, b) => a - b));
  for (const member of partyOf(world).keys()) leaving.delete(member);
  cutLinks(world, leaving);
  const entities = Array.from(leaving, (entity) => packEntity(world, entity, components));
  for (const entity of leaving) world.despawn(entity);

  const edits: Record<number, number> = {};
  const { tiles } = world.map;
  for (let index = 0; index < tiles.length; index++)
    if (tiles[index] !== levelTiles[index]) edits[index] = tiles[index];
  return { fingerprint: world.resource(RoomState).fingerprint, edits, entities };
}

/** Brings a stored room's tiles and entities back, onto its level's map. The entities keep their order. */
export function unpackRoom(world: World, { edits, entities }: StoredRoom): void {
  const { map } = world;
  for (const [index, tile] of Object.entries(edits)) map.set(+index % map.width, Math.floor(+index / map.width), tile);
  const byName = new Map(componentsOf(world).map((component) => [component.name, component]));
  function partOf([name, values]: [string, Readonly<Record<string, unknown>>]): Part {
    const component = byName.get(name);
    if (!component) throw new InputError(`A stored room holds ${name}, which these rules do not declare.`);
    return { kind: 'part', component, values };
  }
  for (const { key, components } of entities) {
    world.spawn(Identity.with({ key }), ...Object.entries(components).map(partOf));
  }
}

/** The room as it was left, unless it has not been, or its level has been edited since. */
export function storedRoomOf(world: ReadonlyWorld, levels: LevelSet, level: LevelPlan): StoredRoom | undefined {
  const room = world.resource(RoomState).stored.find((stored) => stored.level === level.name);
  return room?.fingerprint === levels.layoutOf(level).fingerprint ? room : undefined;
}

export function forgetRoom(world: World, name: string): void {
  const state = world.resource(RoomState);
  if (state.stored.some(({ level }) => level === name))
    state.stored = state.stored.filter(({ level }) => level !== name);
}

function packEntity(world: World, entity: Entity, all: readonly Component[]): StoredEntity {
  const components: Record<string, Record<string, unknown>> = {};
  for (const component of all) {
    if (component === Identity || !world.has(entity, component)) continue;
    const references = entityFieldsOf(component);
    const values = Object.entries(world.get(entity, component)).filter(([name]) => !references.includes(name));
    components[component.name] = Object.fromEntries(values);
  }
  return { key: identify(world, entity), components };
}

function componentsOf(world: ReadonlyWorld): Component[] {
  return world.declarations.filter((declaration) => declaration.kind === 'component');
}
