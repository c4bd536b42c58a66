import type { Stamp } from '../data/level.ts';
import type { LevelObject } from '../data/level-plan.ts';
import type { PixelRect } from '../data/picture.ts';
import { boxInTiles } from '../levels/places.ts';
import { definitionOf, type ProjectContext } from './context.ts';
import { piecesOf } from './entity-tile.ts';
import { readFields } from './fields.ts';
import type { LevelArt } from './level-art.ts';
import type { LdtkEntity, LdtkLayer } from './schemas.ts';

/** In pixels of its layer. LDtk gives the place of the pivot. */
function boxOf({ px, __pivot: pivot, width, height }: LdtkEntity): PixelRect {
  return { x: px[0] - pivot[0] * width, y: px[1] - pivot[1] * height, width, height };
}

/** An entity as rules see it. */
export function objectOf(context: ProjectContext, entity: LdtkEntity, layer: LdtkLayer): LevelObject {
  const { renderMode } = definitionOf(context.defs.entities, entity.defUid, entity.__identifier);
  const { __gridSize: size, __pxTotalOffsetX: offsetX, __pxTotalOffsetY: offsetY } = layer;
  const box = boxOf(entity);
  return {
    id: entity.iid,
    name: '',
    class: entity.__identifier,
    layer: layer.__identifier,
    shape: renderMode === 'Ellipse' ? 'ellipse' : 'rectangle',
    ...boxInTiles({ ...box, x: box.x + offsetX, y: box.y + offsetY }, context),
    rotation: 0,
    flipX: false,
    flipY: false,
    visible: true,
    points: [],
    tags: entity.__tags,
    properties: readFields(context, entity.fieldInstances, { size, offsetX, offsetY }),
  };
}

/** What the editor draws for an entity, if it has a tile. */
export function stampsOf(context: ProjectContext, entity: LdtkEntity, art: LevelArt): Stamp[] {
  if (!entity.__tile) return [];
  const { tilesetUid, x, y, w: width, h: height } = entity.__tile;
  const tileset = art.tileset(tilesetUid, entity.__identifier);
  if (!tileset.drawable) return [];
  const definition = definitionOf(context.defs.entities, entity.defUid, entity.__identifier);
  const box = { ...boxOf(entity), pivot: entity.__pivot };
  return piecesOf({ x, y, width, height }, box, definition, context.files.budget).map(({ source, target }) => ({
    tile: tileset.use(source, 0),
    ...target,
    opacity: definition.tileOpacity,
    object: entity.iid,
  }));
}
