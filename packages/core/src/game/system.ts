import type { Declaration } from '../state/declarations.ts';
import type { Snapshot } from '../state/snapshot.ts';
import type { Save } from '../update/save.ts';
import type { World } from '../world/world.ts';
import { checkSynchronous } from './synchronous.ts';

/** One step of a tick. It keeps all that it remembers in the world. */
export interface System {
  /** Names it in errors, in the inspector and to `extendGame`. */
  readonly name: string;
  /** Components and resources that it brings into any game that lists it. */
  readonly uses: readonly Declaration[];
  /** The kits that it was taken out of. A game that lists the system gets all that they bring. */
  readonly kits?: readonly Kit[];
  run(world: World): void;
}

/** What a kit brings into a game beside its systems. */
export interface KitOptions {
  /** State that none of its systems brings. */
  readonly uses?: readonly Declaration[];
  /** Of its state. Raise it when saves need `migrate`. Default 1. */
  readonly version?: number;
  /** Converts its own state in a save from an older `version` of the kit, before the game's `migrate` runs. */
  migrate?(save: Save, from: { readonly version: number }): Save;
  /**
   * Runs on a save that has just been opened, to bring it in line with data that may have been edited since, such as
   * levels. It must change nothing otherwise. It may throw an `InputError` for a save that names something that is gone.
   */
  onOpen?(world: World): void;
  /** For a kit that keeps entities out of the world as plain data. */
  readonly storage?: EntityStorage;
}

/** Lets migrations and checks treat entities that a kit keeps as plain data like any others. */
export interface EntityStorage {
  /** The same state with those entities among the living. */
  unpack(state: Snapshot, declarations: readonly Declaration[]): Snapshot;
  /** Undoes `unpack`, on a state that may have been migrated in between. */
  pack(state: Snapshot, declarations: readonly Declaration[]): Snapshot;
}

/**
 * A feature as one value. List it among a game's `systems`: its own run there, in their order, and keep their names for
 * the inspector and `extendGame`.
 */
export interface Kit extends System, Omit<KitOptions, 'uses'> {
  readonly kind: 'kit';
  readonly systems: readonly System[];
}

/** Declares a system. */
export function defineSystem(
  name: string,
  run: (world: World) => void,
  { uses = [] }: { readonly uses?: readonly Declaration[] } = {},
): System {
  checkSynchronous(run, `The system "${name}"`);
  return { name, uses, run };
}
