import type { LevelPlan } from '@tickloom/assets';
import type { Point } from '@tickloom/grid';
import { Position } from '../../components/motion.ts';
import { InputError } from '../../errors.ts';
import type { ReadonlyWorld, World } from '../../world/world.ts';
import { Door, Identity, keyOfObject, RoomEntered, RoomState } from './components.ts';
import { findObject, type LevelSet } from './level-set.ts';
import { entitiesByKey, joinLinks, storedKeys } from './links.ts';
import { leadersOf, moveParty } from './party.ts';
import { placeObject, type Surroundings } from './placed-object.ts';
import { forgetRoom, packRoom, storedRoomOf, unpackRoom } from './store-room.ts';

/** Swaps the current room for a level's, as it was left or else new. The party stays where it is, until `arrive`. */
export function enterRoom(world: World, levels: LevelSet, level: LevelPlan, isFresh: boolean): void {
  const state = world.resource(RoomState);
  const from = state.level;
  if (from === level.name && !isFresh) return;
  if (from !== '') {
    const tiles = levels.names.includes(from) ? levels.layoutOf(levels.get(from)).tiles : world.map.tiles;
    state.stored = [...state.stored, { level: from, ...packRoom(world, tiles) }];
  }

  const stored = isFresh ? undefined : storedRoomOf(world, levels, level);
  forgetRoom(world, level.name);
  const { tiles, fingerprint } = levels.layoutOf(level);
  state.level = level.name;
  state.fingerprint = fingerprint;
  world.map.reset(level.width, level.height, tiles);
  if (stored) unpackRoom(world, stored);
  // Before a new room's objects take up the old keys, so that they inherit no links.
  joinLinks(world);
  if (!stored) spawnObjects(world, levels, level);
  world.emit(RoomEntered, { level: level.name, from, isNew: !stored });
}

/** Puts the party at a position, if one is given. Doors that it is then in wait until it has stepped out. */
export function arrive(world: World, position: Point | undefined): void {
  if (position) moveParty(world, position);
  const leaders = leadersOf(world);
  world.each([Door], (door) => {
    door.occupied = leaders.some((leader) => isInDoor(world.get(leader, Position), door));
  });
}

export function isInDoor(
  { x, y }: Point,
  door: Readonly<Record<'left' | 'top' | 'right' | 'bottom', number>>,
): boolean {
  return x >= door.left && x < door.right && y >= door.top && y < door.bottom;
}

/** The `Position` of an object, by its id, name or class. */
export function positionOfObject(world: ReadonlyWorld, levels: LevelSet, level: LevelPlan, label: string): Point {
  const object = findObject(level, label);
  if (!object) throw new InputError(`The level "${level.name}" has no object "${label}" to arrive at.`);
  return levels.positionOf(object, world.unitsPerTile);
}

/** All entities come first and their components after, so that objects may refer to each other. */
function spawnObjects(world: World, levels: LevelSet, level: LevelPlan): void {
  const { unitsPerTile } = world;
  const living = entitiesByKey(world);
  const elsewhere = storedKeys(world);
  const around: Surroundings = {
    level,
    levelNames: levels.names,
    unitsPerTile,
    positionOf: (place) => levels.positionOf(place, unitsPerTile),
    entityOf: (object) => living.get(keyOfObject(level.name, object)),
  };
  const placed = level.objects.flatMap((object) => {
    const key = keyOfObject(level.name, object.id);
    // An object whose entity has travelled is not made a second time.
    if (!levels.makesEntity(object) || living.has(key) || elsewhere.has(key)) return [];
    const entity = world.spawn(Identity.with({ key }), Position.with(around.positionOf(object)));
    living.set(key, entity);
    return [placeObject(object, entity, around)];
  });
  for (const object of placed) {
    const parts = levels.tables.objects[object.source.class]?.(object, world) ?? [];
    if (world.isAlive(object.entity)) world.add(object.entity, ...parts);
  }
}
