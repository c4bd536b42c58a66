import * as v from 'valibot';
import type { Properties, Property } from '../data/level-plan.ts';
import { damaged } from '../files/fault.ts';
import { finite, measure } from '../files/schema.ts';
import { pointInTiles } from '../levels/places.ts';
import type { ProjectContext } from './context.ts';
import { type LdtkField, tileRect } from './schemas.ts';

/** The grid that the cells of point fields are on, in pixels. */
export interface PointGrid {
  readonly size: number;
  readonly offsetX: number;
  readonly offsetY: number;
}

const scalar = v.union([v.boolean(), v.string(), finite]);
const point = v.object({ cx: measure, cy: measure });
const reference = v.object({ entityIid: v.string(), levelIid: v.string() });

/** The fields of an entity or a level, as properties. */
export function readFields(context: ProjectContext, fields: readonly LdtkField[], grid: PointGrid): Properties {
  return Object.fromEntries(
    fields.map((field) => [field.__identifier, propertyOf(context, field, field.__value, grid)]),
  );
}

function propertyOf(context: ProjectContext, field: LdtkField, value: unknown, grid: PointGrid): Property {
  if (value === null) return null;
  if (Array.isArray(value)) return value.map((item) => propertyOf(context, field, item, grid));
  if (v.is(scalar, value)) return /^(Array<)?Color\b/.test(field.__type) ? String(value).toLowerCase() : value;
  if (v.is(point, value)) {
    const { size, offsetX, offsetY } = grid;
    return pointInTiles((value.cx + 0.5) * size + offsetX, (value.cy + 0.5) * size + offsetY, context);
  }
  if (v.is(reference, value)) {
    // LDtk keeps a reference after the level that it points into has been deleted.
    const level = context.levelNames.get(value.levelIid);
    return level === undefined ? null : { level, object: value.entityIid };
  }
  if (v.is(tileRect, value)) {
    const tileset = context.defs.tilesets.find(({ uid }) => uid === value.tilesetUid);
    return tileset ? { tileset: tileset.identifier, x: value.x, y: value.y, width: value.w, height: value.h } : null;
  }
  throw damaged(`the ${field.__type} field "${field.__identifier}" can't be ${JSON.stringify(value)}`);
}
