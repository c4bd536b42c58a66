import type { Level } from '../data/level.ts';
import type { Files } from '../files/files.ts';
import { resolvePath, stemOf, withoutEnding } from '../files/paths.ts';
import { isRecord } from '../files/text.ts';
import type { LevelOptions } from '../level-options.ts';
import { withNeighbours } from '../levels/neighbours.ts';
import { parseDocument } from './document.ts';
import { NO_PROJECT, readProject } from './project.ts';
import { readMap } from './read-map.ts';
import { placesOf } from './world.ts';

/** Reads a map, or all the maps of a world. */
export async function readTiled(
  files: Files,
  path: string,
  document: unknown,
  options: LevelOptions,
): Promise<Level[]> {
  const project = options.project === undefined ? NO_PROJECT : await readProject(files, { file: options.project });
  if (isRecord(document) && 'layers' in document)
    return [await readMap(files, project, { path, name: stemOf(path), document })];

  const places = await placesOf(path, document, options.list);
  files.budget.spend(places.length, 'levels');
  const stems = places.map(({ fileName }) => stemOf(fileName));
  const levels: Level[] = [];
  for (const [index, { fileName, x, y }] of places.entries()) {
    const stem = stems[index];
    const name = stems.indexOf(stem) === stems.lastIndexOf(stem) ? stem : withoutEnding(fileName);
    const file = resolvePath(path, fileName);
    const level = await files.read({ file, referrer: path }, async (bytes) =>
      readMap(files, project, { path: file, name, document: await parseDocument(bytes, 'map') }),
    );
    const place = { worldX: level.worldX + x / level.tileWidth, worldY: level.worldY + y / level.tileHeight };
    levels.push({ ...level, world: stemOf(path), ...place });
  }
  return withNeighbours(levels);
}
