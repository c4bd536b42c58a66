// The `defs` of the LDtk project, with every field that the editor's schema for 1.5.3 requires.
import { BACKDROP_TILE, BACKDROPS } from '../art/backdrops.js';
import { TILE } from '../art/drawing.js';
import { SPRITES } from '../art/sprites.js';
import { TILE_PALETTES, tileSheet } from '../art/tiles.js';
import { TERRAIN } from './layouts.js';
import { EARTH_GROUP, idOfTile, RULES, uidOfRule, valueBeyond } from './rules.js';

let lastUid = 100;
const each = (names, setting) => Object.fromEntries(names.split(' ').map((name) => [name, setting]));
const capitalized = (name) => name[0].toUpperCase() + name.slice(1);

function tileset(file, drawing, tileGridSize) {
  const [pxWid, pxHei] = [drawing[0].length, drawing.length];
  return {
    ...{ identifier: capitalized(file.replace('-', '_')), uid: ++lastUid, relPath: `../art/${file}.aseprite` },
    ...{ __cWid: Math.ceil(pxWid / tileGridSize), __cHei: Math.ceil(pxHei / tileGridSize), pxWid, pxHei },
    ...{ tileGridSize, spacing: 0, padding: 0 },
    ...each('tags enumTags customData savedSelections', []),
    ...each('embedAtlas tagsSourceEnumUid cachedPixelData', null),
  };
}

/** By the name of their file. */
export const TILESETS = Object.fromEntries(
  [
    ...Object.keys(TILE_PALETTES).map((look) => [`${look}-tiles`, tileSheet, TILE]),
    ...Object.entries(BACKDROPS).map(([look, sheet]) => [`${look}-backdrop`, sheet, BACKDROP_TILE]),
    ...Object.entries(SPRITES).map(([name, tags]) => [name, Object.values(tags)[0].frames[0], TILE]),
  ].map((sheet) => [sheet[0], tileset(...sheet)]),
);

const values = Object.keys(TILE_PALETTES).map((look) => ({ id: capitalized(look), tileRect: null, color: 0xffffff }));
const TUNE = { identifier: 'Tune', uid: ++lastUid, values, tags: [], iconTilesetUid: null, externalRelPath: null };

const field = (identifier, doc, __type, type, more) => ({
  ...{ identifier, doc, __type, type, uid: ++lastUid, editorDisplayMode: 'ValueOnly', editorDisplayPos: 'Above' },
  ...{ editorDisplayScale: 1, editorLinkStyle: 'StraightArrow', allowedRefs: 'Any', allowedRefTags: [] },
  ...each('canBeNull editorShowInWorld editorCutLongValues', true),
  ...each('isArray editorAlwaysShow useForSmartColor exportToToc searchable', false),
  ...each('symmetricalRef autoChainRef allowOutOfLevelRef', false),
  ...more,
});
const path = () =>
  field('path', 'Where it goes, before it comes back.', 'Array<Point>', 'F_Point', {
    ...{ isArray: true, canBeNull: false, editorDisplayMode: 'PointPathLoop' },
  });

function entity(identifier, { file = identifier.toLowerCase(), fieldDefs = [], maxCount = 0 } = {}) {
  const { uid: tilesetUid, pxWid: width, pxHei: height } = TILESETS[file];
  return {
    ...{ identifier, uid: ++lastUid, width, height, fieldDefs, maxCount, color: '#FFD84A', tags: [] },
    ...{ pivotX: 0.5, pivotY: identifier === 'Lift' ? 0 : 1, limitScope: 'PerLevel', limitBehavior: 'MoveLastOne' },
    ...{ renderMode: 'Tile', tileRenderMode: 'FitInside', tileOpacity: 1, fillOpacity: 0, lineOpacity: 0 },
    ...{ tilesetId: tilesetUid, tileRect: { tilesetUid, x: 0, y: 0, w: width, h: height }, nineSliceBorders: [] },
    ...each('exportToToc allowOutOfBounds resizableX resizableY keepAspectRatio hollow showName', false),
  };
}

const ruleDefinition = (rule) => {
  const { tile, ...matching } = rule;
  return {
    ...{ uid: uidOfRule(rule), active: true, size: 3, tileRectsIds: [[idOfTile(tile)]], ...matching },
    ...{ outOfBoundsValue: valueBeyond(rule), alpha: 1, chance: 1, checker: 'None', tileMode: 'Single' },
    ...{ perlinScale: 0.2, perlinOctaves: 2 },
    ...each('tileXOffset tileYOffset tileRandomXMin tileRandomXMax tileRandomYMin tileRandomYMax', 0),
    ...each('pivotX pivotY perlinSeed', 0),
    ...each('flipY invalidated perlinActive', false),
  };
};

const layer = (identifier, type, more) => ({
  ...{ __type: type, identifier, type, uid: ++lastUid, gridSize: TILE, displayOpacity: 1, inactiveOpacity: 1 },
  ...each('guideGridWid guideGridHei pxOffsetX pxOffsetY parallaxFactorX parallaxFactorY tilePivotX tilePivotY', 0),
  ...each('hideInList hideFieldsWhenInactive parallaxScaling useAsyncRender', false),
  ...each('canSelectWhenInactive renderInWorldView', true),
  ...each('requiredTags excludedTags uiFilterTags intGridValues intGridValuesGroups autoRuleGroups', []),
  ...more,
});

const backdrop = (identifier, parallax) =>
  layer(identifier, 'Tiles', {
    ...{ gridSize: BACKDROP_TILE, tilesetDefUid: TILESETS['meadow-backdrop'].uid, canSelectWhenInactive: false },
    ...{ parallaxFactorX: parallax, parallaxFactorY: parallax },
  });

const COLOURS = { Ground: '#95603E', Plank: '#F0C584', Ladder: '#C98B4E', Thorns: '#C2497B' };
const terrain = layer('Terrain', 'IntGrid', {
  tilesetDefUid: TILESETS['meadow-tiles'].uid,
  intGridValuesGroups: [{ uid: EARTH_GROUP.uid, identifier: 'Earth', color: null }],
  intGridValues: Object.values(TERRAIN).map((identifier, index) => ({
    ...{ value: index + 1, identifier, color: COLOURS[identifier] ?? '#62B944', tile: null },
    groupUid: EARTH_GROUP.members.includes(identifier) ? EARTH_GROUP.uid : 0,
  })),
  autoRuleGroups: Object.entries(RULES).map(([name, rules]) => ({
    ...{ uid: ++lastUid, name, active: true, isOptional: false, usesWizard: false, rules: rules.map(ruleDefinition) },
    ...{ requiredBiomeValues: [], biomeRequirementMode: 0 },
  })),
});

const link = { editorDisplayMode: 'RefLinkBetweenCenters' };
export const DEFINITIONS = {
  layers: [layer('Things', 'Entities'), terrain, backdrop('Near', 0.5), backdrop('Far', 0.8)],
  entities: [
    entity('Start', { file: 'squirrel', maxCount: 1 }),
    ...['Flag', 'Acorn', 'Beetle', 'Mushroom', 'Lantern', 'Gate'].map((name) => entity(name)),
    ...['Wasp', 'Lift'].map((name) => entity(name, { fieldDefs: [path()] })),
    entity('Key', { fieldDefs: [field('opens', 'The gate that it opens.', 'EntityRef', 'F_EntityRef', link)] }),
    entity('Sign', { fieldDefs: [field('says', 'Shown while the hero is near.', 'String', 'F_String')] }),
  ],
  tilesets: Object.values(TILESETS),
  enums: [TUNE],
  externalEnums: [],
  levelFields: [
    field('title', 'Shown as the level begins.', 'String', 'F_String'),
    field('tune', 'Its music.', 'LocalEnum.Tune', `F_Enum(${TUNE.uid})`),
  ],
};
