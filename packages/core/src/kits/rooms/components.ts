import type { LevelObject } from '@tickloom/assets';
import { defineComponent, defineEvent, defineResource, field } from '../../kernel.ts';

/** Goes from room to room, with every `ChildOf` it. All other entities stay in their room. */
export const Traveller = defineComponent('Traveller', {
  /** Whether it sets off doors and edges. One that doesn't, such as a pet, is only taken along. */
  leads: true,
});

/** An area that takes the travellers elsewhere when one who leads comes into it. `PlacedObject.door` makes one. */
export const Door = defineComponent('Door', {
  /** The name of the level that it leads to. */
  level: field.json(''),
  /** The name or id of the object to arrive at. If it is empty, they arrive at the door that leads back. */
  object: field.json(''),
  /** While it is false, only the kit's `use` leads through. */
  open: true,
  /** Its area, in units of `Position`. */
  left: 0,
  top: 0,
  right: 0,
  bottom: 0,
  /** Whether one who leads is in it, and so must step out before it works again. */
  occupied: false,
});

/** The travellers came into a room, or `fresh` built it again around them. */
export const RoomEntered = defineEvent<{
  readonly level: string;
  /** The level that they were in, or empty at the start. */
  readonly from: string;
  /** Whether it was built from its level, rather than found as they had left it. */
  readonly isNew: boolean;
}>('RoomEntered');

/** Stands for an entity while it is stored and has no id: `level#object` for one made from an object, or a number. */
export const Identity = defineComponent('Identity', { key: field.json('') });

export type StoredEntity = {
  readonly key: string;
  /** All fields but those that refer to entities, by the component's name. */
  readonly components: Readonly<Record<string, Readonly<Record<string, unknown>>>>;
};

export type StoredRoom = {
  readonly level: string;
  /** Of the level as it was when the room was built or last updated. */
  readonly fingerprint: string;
  /** The tiles that differ from the level's, by index. */
  readonly edits: Readonly<Record<number, number>>;
  /** In the order of the ids that they had. */
  readonly entities: readonly StoredEntity[];
};

/** What a room was built from. Set against an edited level, it tells a new object from one that play has removed. */
export type Blueprint<Source = Partial<LevelObject>> = {
  readonly level: string;
  readonly width: number;
  readonly objects: readonly Source[];
};

/** An entity field that waits until both of its ends are in the world again. */
export type Link = {
  /** The key of the entity that has the field, or empty for a resource. */
  readonly holder: string;
  readonly declaration: string;
  readonly field: string;
  /** The key of the entity that it refers to. */
  readonly target: string;
};

export const RoomState = defineResource('Rooms', {
  /** The name of the current level, or empty before the first. */
  level: field.json(''),
  fingerprint: field.json(''),
  /** The tiles that the current room had before play changed any. */
  levelTiles: field.grid(),
  stored: field.json<readonly StoredRoom[]>([]),
  blueprints: field.json<readonly Blueprint[]>([]),
  links: field.json<readonly Link[]>([]),
  /** The latest number that was given out as a key. */
  lastKey: 0,
});

export function keyOfObject(level: string, object: string): string {
  return `${level}#${object}`;
}
