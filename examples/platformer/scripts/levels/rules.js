// The auto-layer rules that dress the Terrain layer, and what LDtk draws by them.
import { TILE } from '../art/drawing.js';
import { SLOPES, TILE_COLUMNS, TILES } from '../art/tiles.js';
import { TERRAIN } from './layouts.js';

const value = (name) => Object.values(TERRAIN).indexOf(name) + 1;
const [GROUND, PLANK] = [value('Ground'), value('Plank')];

/** The IntGrid group of the ground and its slopes. */
export const EARTH_GROUP = { uid: 1, members: ['Ground', ...Object.keys(SLOPES)] };
/** In a pattern, a negative number means "not", and 0 "whatever". */
const EARTH = (EARTH_GROUP.uid + 1) * 1000;
const ANYTHING = 1000001;

const rule = (tile, { centre, top = 0, right = 0, bottom = 0, left = 0 }, more = {}) => ({
  tile,
  pattern: [0, top, 0, left, centre, right, 0, bottom, 0],
  ...{ breakOnMatch: true, flipX: false, xModulo: 1, yModulo: 1, xOffset: 0, yOffset: 0, ...more },
});

const side = (open, bit) => (open & bit ? -EARTH : EARTH);
const ON_GROUND = { centre: -ANYTHING, bottom: GROUND };
const BURIED = { centre: GROUND, top: GROUND, right: GROUND, bottom: GROUND, left: GROUND };
const OVERLAY = { breakOnMatch: false };

/** By group. An earlier rule is drawn over a later one. */
export const RULES = {
  Plants: [
    rule('bush', { ...ON_GROUND, left: -ANYTHING, right: -ANYTHING }, { xModulo: 11, xOffset: 3 }),
    rule('flowers', ON_GROUND, { xModulo: 7 }),
    rule('tuft', ON_GROUND, { xModulo: 3, xOffset: 1 }),
    rule('roots', { centre: -ANYTHING, top: GROUND }, { xModulo: 3 }),
  ],
  Stones: [
    rule('stone', BURIED, { ...OVERLAY, xModulo: 5, yModulo: 3 }),
    rule('pebbles', BURIED, { ...OVERLAY, xModulo: 7, yModulo: 2, xOffset: 2, yOffset: 1 }),
  ],
  Woodwork: [
    rule('plankEnd', { centre: PLANK, left: -PLANK }, { flipX: true }),
    rule('plank', { centre: PLANK }),
    rule('ladder', { centre: value('Ladder') }),
    rule('thorns', { centre: value('Thorns') }),
  ],
  Slopes: Object.keys(SLOPES).flatMap((name) => [
    rule(name, { centre: value(name) }),
    rule(`under${name}`, { centre: GROUND, top: value(name) }, OVERLAY),
  ]),
  Ground: Array.from({ length: 16 }, (_, open) => {
    const [top, right, bottom, left] = [1, 2, 4, 8].map((bit) => side(open, bit));
    return rule(`ground${open}`, { centre: GROUND, top, right, bottom, left });
  }),
};

const ALL_RULES = Object.values(RULES).flat();
export const uidOfRule = (wanted) => 500 + ALL_RULES.indexOf(wanted);
export const idOfTile = (name) => Object.keys(TILES).indexOf(name);
/** What rules take the cells beyond a level's edges to be. Plants would hang from such a sky, so theirs never match there. */
export const valueBeyond = ({ pattern }) => (pattern[4] === -ANYTHING ? null : GROUND);

function fits(wanted, found) {
  if (wanted === 0) return true;
  if (found === null) return false;
  const isEarth = EARTH_GROUP.members.includes(Object.values(TERRAIN)[found - 1]);
  const matches = { [ANYTHING]: found !== 0, [EARTH]: isEarth }[Math.abs(wanted)] ?? found === Math.abs(wanted);
  return matches === wanted > 0;
}

/** The tiles that the rules give to rows of IntGrid values, in drawing order. */
export function autoTiles(cells) {
  const done = new Set();
  const byRule = ALL_RULES.map((each) =>
    cells.flatMap((row, y) =>
      row.flatMap((_, x) => {
        const index = y * row.length + x;
        if (done.has(index) || (x - each.xOffset) % each.xModulo || (y - each.yOffset) % each.yModulo) return [];
        const around = (at, way) => cells[y + Math.floor(at / 3) - 1]?.[x + way * ((at % 3) - 1)] ?? valueBeyond(each);
        const matches = (way) => each.pattern.every((wanted, at) => fits(wanted, around(at, way)));
        const way = (each.flipX ? [1, -1] : [1]).find(matches);
        if (!way) return [];
        if (each.breakOnMatch) done.add(index);
        const t = idOfTile(each.tile);
        const src = [(t % TILE_COLUMNS) * TILE, Math.floor(t / TILE_COLUMNS) * TILE];
        return { px: [x * TILE, y * TILE], src, f: way > 0 ? 0 : 1, t, d: [uidOfRule(each), index], a: 1 };
      }),
    ),
  );
  return byRule.reverse().flat();
}
