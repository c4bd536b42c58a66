import * as v from 'valibot';
import { clauseOf, damaged, unsupported } from '../files/fault.ts';
import { resolvePath } from '../files/paths.ts';
import { check, measure } from '../files/schema.ts';
import type { LevelOptions } from '../level-options.ts';

const place = v.object({ fileName: v.string(), x: v.optional(measure, 0), y: v.optional(measure, 0) });

const pattern = v.object({
  regexp: v.string(),
  multiplierX: v.optional(measure, 1),
  multiplierY: v.optional(measure, 1),
  offsetX: v.optional(measure, 0),
  offsetY: v.optional(measure, 0),
});

const worldSchema = v.object({ maps: v.optional(v.array(place), []), patterns: v.optional(v.array(pattern), []) });

/** A map's file as its world names it, and where it lies, in pixels. */
export type MapPlace = v.InferOutput<typeof place>;

/** The maps that a world lists, and then those of its folder that its patterns find. */
export async function placesOf(path: string, document: unknown, list: LevelOptions['list']): Promise<MapPlace[]> {
  const { maps, patterns } = check(worldSchema, document);
  if (patterns.length === 0) return maps;
  if (!list) throw unsupported('it finds its maps by patterns, so readLevels needs the option `list`');
  const names = (await list(resolvePath(path, '.') || '.')).toSorted();
  const found = patterns.flatMap((each) => matches(each, names));
  return [...maps, ...found].filter((map, at, all) => at === all.findIndex((other) => other.fileName === map.fileName));
}

function matches(fields: v.InferOutput<typeof pattern>, names: readonly string[]): MapPlace[] {
  const expression = compile(fields.regexp);
  return names.flatMap((fileName) => {
    const match = expression.exec(fileName);
    if (!match) return [];
    const x = Number(match[1]) * fields.multiplierX + fields.offsetX;
    const y = Number(match[2]) * fields.multiplierY + fields.offsetY;
    if (Number.isFinite(x + y)) return { fileName, x, y };
    throw damaged(`the pattern "${fields.regexp}" does not find two numbers in "${fileName}"`);
  });
}

function compile(source: string): RegExp {
  try {
    return new RegExp(source);
  } catch (cause) {
    throw damaged(`it has a bad pattern (${clauseOf(cause)})`, cause);
  }
}
