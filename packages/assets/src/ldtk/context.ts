import type { Picture } from '../data/picture.ts';
import { damaged } from '../files/fault.ts';
import type { Files } from '../files/files.ts';
import type { TileSize } from '../levels/places.ts';
import type { LdtkProject } from './schemas.ts';

/** What the levels of one project share while it is read. */
export interface ProjectContext extends TileSize {
  readonly files: Files;
  readonly defs: LdtkProject['defs'];
  /** The name of each level, by its iid. */
  readonly levelNames: ReadonlyMap<string, string>;
  /** The pictures of tilesets and backgrounds, by their paths from the project. */
  readonly pictures: ReadonlyMap<string, Picture>;
}

/** Finds a definition by its uid. `user` names what asks for it, for errors. */
export function definitionOf<Definition extends { readonly uid: number }>(
  definitions: readonly Definition[],
  uid: number,
  user: string,
): Definition {
  const definition = definitions.find((candidate) => candidate.uid === uid);
  if (definition) return definition;
  throw damaged(`"${user}" uses the definition ${uid}, which the project lacks`);
}
