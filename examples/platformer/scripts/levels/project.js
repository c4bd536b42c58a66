// Lays the levels out as LDtk 1.5.3 saves them.
import { createHash } from 'node:crypto';
import { BACKDROP_TILE } from '../art/backdrops.js';
import { TILE } from '../art/drawing.js';
import { DEFINITIONS, TILESETS } from './definitions.js';
import { LEVELS, TERRAIN, THINGS } from './layouts.js';
import { autoTiles } from './rules.js';

/** In tiles. A level's sides are whole backdrop tiles. */
const HEIGHT = 24;
const WIDTH_STEP = BACKDROP_TILE / TILE;
/** How many times a stretch's last row is repeated under it. */
const FOUNDATION = 3;

const iid = (...names) =>
  createHash('sha1')
    .update(names.join())
    .digest('hex')
    .replace(/(.{8})(.{4})(.{4})(.{4})(.{12}).*/, '$1-$2-$3-$4-$5');

/** Rows of cells, each with its character and the stretch that it is in. */
function joinStretches({ stretches, isCave }) {
  return Array.from({ length: HEIGHT }, (_, y) => {
    const row = stretches.flatMap((stretch) => {
      const { rows } = stretch;
      const line = rows[Math.min(y - (HEIGHT - FOUNDATION - rows.length), rows.length - 1)];
      if (line && line.length !== rows[0].length) throw new RangeError(`The row ${line} is not as long as the first.`);
      return Array.from(line ?? (isCave ? '#' : '.').repeat(rows[0].length), (character) => ({ character, stretch }));
    });
    const last = { character: row.at(-1).character === '.' ? '.' : '#' };
    return [...row, ...new Array((WIDTH_STEP - (row.length % WIDTH_STEP)) % WIDTH_STEP).fill(last)];
  });
}

function fieldInstance({ identifier, __type, uid }, __value, ...texts) {
  const realEditorValues = texts.map((text) => ({ id: 'V_String', params: [text] }));
  return { __identifier: identifier, __type, __value, __tile: null, defUid: uid, realEditorValues };
}

function entitiesOf({ name }, cells, worldY) {
  const places = cells.flatMap((row, y) => row.map((cell, x) => ({ ...cell, x, y, iid: iid(name, x, y) })));
  function fieldOf(definition, { character, stretch, x, y }) {
    if (definition.identifier === 'says') return fieldInstance(definition, stretch.says, stretch.says);
    if (definition.identifier === 'path') {
      const [cx, cy] = [x + stretch[character][0], y + stretch[character][1]];
      return fieldInstance(definition, [{ cx, cy }], `${cx},${cy}`);
    }
    const entityIid = places.find((place) => place.character === 'G').iid;
    const gate = { entityIid, layerIid: iid(name, 'Things'), levelIid: iid(name), worldIid: iid('world') };
    return fieldInstance(definition, gate, entityIid);
  }
  return places.flatMap((place) => {
    const definition = DEFINITIONS.entities.find(({ identifier }) => identifier === THINGS[place.character]);
    if (!definition) return [];
    const { identifier, uid, width, height, pivotX, pivotY, tileRect, color, fieldDefs } = definition;
    const px = [(place.x + pivotX) * TILE, (place.y + pivotY) * TILE];
    return {
      ...{ __identifier: identifier, __grid: [place.x, place.y], __pivot: [pivotX, pivotY], __tags: [] },
      ...{ __tile: tileRect, __smartColor: color, __worldX: px[0], __worldY: worldY + px[1] },
      ...{ iid: place.iid, width, height, defUid: uid, px },
      fieldInstances: fieldDefs.map((field) => fieldOf(field, place)),
    };
  });
}

/** A backdrop's picture, again and again across the level. */
function backdropTiles(columns, firstColumn) {
  return Array.from({ length: (columns * HEIGHT) / WIDTH_STEP }, (_, index) => {
    const [x, y] = [index % columns, Math.floor(index / columns)];
    const column = firstColumn + (x % 2);
    const [px, src] = [x, column].map((left) => [left * BACKDROP_TILE, y * BACKDROP_TILE]);
    return { px, src, f: 0, t: y * 4 + column, d: [index], a: 1 };
  });
}

function levelOf(level, uid) {
  const { name, title, look, sky } = level;
  const cells = joinStretches(level);
  const values = cells.map((row) => row.map(({ character }) => Object.keys(TERRAIN).indexOf(character) + 1));
  const [pxWid, pxHei] = [cells[0].length * TILE, HEIGHT * TILE];
  const worldY = uid * (pxHei + 4 * TILE);
  const using = (file) => {
    const { uid: id, relPath } = TILESETS[`${look}-${file}`];
    return { __tilesetDefUid: id, __tilesetRelPath: relPath, overrideTilesetUid: id };
  };
  const contents = {
    Things: { entityInstances: entitiesOf(level, cells, worldY) },
    Terrain: { ...using('tiles'), intGridCsv: values.flat(), autoLayerTiles: autoTiles(values) },
    Near: { ...using('backdrop'), gridTiles: backdropTiles(pxWid / BACKDROP_TILE, 2) },
    Far: { ...using('backdrop'), gridTiles: backdropTiles(pxWid / BACKDROP_TILE, 0) },
  };
  const tune = DEFINITIONS.enums[0].values.find(({ id }) => id.toLowerCase() === look).id;
  return {
    ...{ identifier: name, iid: iid(name), uid, worldX: 0, worldY, worldDepth: 0, pxWid, pxHei },
    ...{ __bgColor: sky, bgColor: sky, useAutoIdentifier: false, __smartColor: sky, __neighbours: [] },
    ...{ bgRelPath: null, bgPos: null, __bgPos: null, bgPivotX: 0.5, bgPivotY: 0.5, externalRelPath: null },
    fieldInstances: [title, tune].map((text, index) => fieldInstance(DEFINITIONS.levelFields[index], text, text)),
    layerInstances: DEFINITIONS.layers.map(({ identifier, type, gridSize, uid: layerDefUid }) => ({
      ...{ __identifier: identifier, __type: type, __cWid: pxWid / gridSize, __cHei: pxHei / gridSize },
      ...{ __gridSize: gridSize, __opacity: 1, __pxTotalOffsetX: 0, __pxTotalOffsetY: 0, pxOffsetX: 0, pxOffsetY: 0 },
      ...{ __tilesetDefUid: null, __tilesetRelPath: null, overrideTilesetUid: null },
      ...{ iid: iid(name, identifier), levelId: uid, layerDefUid, visible: true, seed: 1, optionalRules: [] },
      ...{ intGridCsv: [], autoLayerTiles: [], gridTiles: [], entityInstances: [], ...contents[identifier] },
    })),
  };
}

const project = {
  __header__: { fileType: 'LDtk Project JSON', app: 'LDtk', appVersion: '1.5.3' },
  ...{ iid: iid('project'), jsonVersion: '1.5.3', appBuildId: 473703, nextUid: 1000, identifierStyle: 'Capitalize' },
  ...{ worldLayout: 'Free', worldGridWidth: 256, worldGridHeight: 256, dummyWorldIid: iid('world'), worlds: [] },
  ...{ defaultLevelWidth: 48 * TILE, defaultLevelHeight: HEIGHT * TILE, levelNamePattern: 'Level_%idx1' },
  ...{
    defaultGridSize: TILE,
    defaultEntityWidth: TILE,
    defaultEntityHeight: TILE,
    defaultPivotX: 0.5,
    defaultPivotY: 1,
  },
  ...{ bgColor: '#2A1A2B', defaultLevelBgColor: LEVELS[0].sky, imageExportMode: 'None', exportLevelBg: true },
  ...{ minifyJson: false, externalLevels: false, exportTiled: false, simplifiedExport: false },
  ...{ backupOnSave: false, backupLimit: 10, customCommands: [], flags: [], toc: [] },
  defs: DEFINITIONS,
  levels: LEVELS.map(levelOf),
};

/** As in the editor's own files, a list of numbers and a tile each take one line. */
export const projectText = `${JSON.stringify(project, null, '\t')
  .replace(/\[[-\d,\s]+\]/g, (list) => list.replace(/\s/g, ''))
  .replace(/\{\s+"px": [^}]+\}/g, (tile) => tile.replace(/\s/g, ''))}\n`;
