import { type Content, defineContent } from '@tickloom/core';
import * as v from 'valibot';
import { inspect } from './maps/inspect.ts';
import { MAX_SIDE, type Maze, mirror } from './maps/maze.ts';

/** A user's own first level: a maze, or the reason why theirs failed to load. */
export type OwnMap = { readonly tiles: Maze } | { readonly error: string };

const MAX_ERROR_LENGTH = 1000;
const SHAPE = `"tiles" must be 1 to ${MAX_SIDE} rows of equal length, up to ${MAX_SIDE} of the characters - # x G . o P.`;

const row = v.pipe(v.string(SHAPE), v.maxLength(MAX_SIDE, SHAPE), v.regex(/^[-#xG.oP]+$/, SHAPE));
const rows = v.pipe(
  v.array(row, SHAPE),
  v.nonEmpty(SHAPE),
  v.maxLength(MAX_SIDE, SHAPE),
  v.check((all) => all.every(({ length }) => length === all[0].length), SHAPE),
);
const drawn = v.object({ tiles: rows }, SHAPE);
const failed = v.object({ error: v.string() });

export const ownMap: Content<OwnMap> = defineContent((data) => {
  if (v.is(failed, data)) return { error: data.error.slice(0, MAX_ERROR_LENGTH) };
  const { tiles } = v.parse(drawn, data, { abortEarly: true });
  const maze = mirror(tiles, tiles[0].length);
  inspect(maze);
  return { tiles: maze };
});
