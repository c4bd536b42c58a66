import { compose, mirror, noise, outline, plot, rows, TILE } from './drawing.js';

const SHARED = { k: '#2a1a2b', n: '#c98b4e', N: '#84502f', c: '#f0c584', t: '#7c2f63', T: '#c2497b', w: '#fff3e0' };

/** The same tiles in three lights. `l g G` are turf, `d D e` earth, and `f F` flowers. */
export const TILE_PALETTES = {
  meadow: {
    ...SHARED,
    l: '#b6e35a',
    g: '#62b944',
    G: '#2f7d45',
    e: '#b57c4e',
    d: '#95603e',
    D: '#734634',
    f: '#ffd84a',
    F: '#ff8fa3',
  },
  hollow: {
    ...SHARED,
    l: '#8ff0d8',
    g: '#3fb3a8',
    G: '#27707f',
    e: '#64699a',
    d: '#4b4d7c',
    D: '#383660',
    f: '#c9a2ff',
    F: '#7fe3ff',
  },
  summit: {
    ...SHARED,
    l: '#ffd977',
    g: '#ee9a3c',
    G: '#b25835',
    e: '#96687a',
    d: '#764d68',
    D: '#583856',
    f: '#fff3e0',
    F: '#ff6b6b',
  },
};

/** How far each slope's surface lies below the top of its tile, at its left and right edge. */
export const SLOPES = {
  SlopeUp: [16, 0],
  SlopeDown: [0, 16],
  GentleUpLow: [16, 8],
  GentleUpHigh: [8, 0],
  GentleDownHigh: [0, 8],
  GentleDownLow: [8, 16],
};

const tile = (pixel) => plot(TILE, TILE, pixel);

function earth(x, y) {
  const speck = noise(x >> 1, y);
  return speck < 0.025 ? 'D' : speck > 0.98 ? 'e' : 'd';
}

/** The turf at a depth below the surface, or nothing beneath it. */
function turf(x, depth) {
  const thickness = 5 + Number('0121001210012100'[x]);
  if (depth < 2) return 'kl'[depth];
  return depth < thickness - 1 ? 'g' : ['G', 'D'][depth - thickness + 1];
}

/** Each bit of `open` is a side with no earth beyond it: top, right, bottom, left. */
function ground(open) {
  const [top, right, bottom, left] = [1, 2, 4, 8].map((bit) => (open & bit) !== 0);
  return tile((x, y) => {
    const across = Math.min(left ? x : TILE, right ? TILE - 1 - x : TILE);
    const down = Math.min(top ? y : TILE, bottom ? TILE - 1 - y : TILE);
    if (across + down < 2) return '.';
    if (across === 0 || down === 0 || across + down === 2) return 'k';
    const rim = Math.min(across, down) < 2 + Math.floor(noise(x >> 1, y >> 1) * 2);
    return (top ? turf(x, y) : undefined) ?? (rim ? 'D' : earth(x, y));
  });
}

const depthOn = ([left, right], x, y) => y - Math.floor(left + ((right - left) * (x + 0.5)) / TILE);
const slope = (surface) =>
  tile((x, y) => (depthOn(surface, x, y) < 0 ? '.' : (turf(x, depthOn(surface, x, y)) ?? earth(x, y))));
const underSlope = (surface) => tile((x, y) => turf(x, depthOn(surface, x, y + TILE)));

const standing = (text) => {
  const drawing = rows(text);
  return compose(TILE, TILE, [drawing, (TILE - drawing[0].length) >> 1, TILE - drawing.length]);
};
const plank = tile((x, y) => (x === 15 && y > 1 && y < 4 ? 'N' : 'kcnnNk'[y]));
const thorn = rows('..w.. ..w.. ..T.. .TTt. .TTt. .TTt. TTTtt TTttt');
const stone = rows('.eeee. eeeeed eeeedD .DDDD.');

/** By name, in the order of the sheet. */
export const TILES = {
  ...Object.fromEntries(Array.from({ length: 16 }, (_, open) => [`ground${open}`, ground(open)])),
  ...Object.fromEntries(Object.entries(SLOPES).map(([name, surface]) => [name, slope(surface)])),
  ...Object.fromEntries(Object.entries(SLOPES).map(([name, surface]) => [`under${name}`, underSlope(surface)])),
  plank,
  plankEnd: compose(TILE, TILE, [plank, 0, 0], [rows('k.... k.... k.... k.... k.... ..kNk ..kNk ...k.'), 0, 1]),
  ladder: tile((x, y) => (x > 3 && x < 12 ? '.kcN....'[y % 8] : '.knN'[Math.min(x, TILE - 1 - x)])),
  thorns: outline(compose(TILE, TILE, [thorn, 0, 9], [thorn, 5, 7], [thorn, 11, 9], [['t'.repeat(TILE)], 0, 15])),
  stone: compose(TILE, TILE, [stone, 3, 8], [['ee', 'DD'], 11, 4]),
  pebbles: compose(TILE, TILE, [mirror(stone).slice(1), 8, 3], [['eee', 'DDD'], 2, 12]),
  tuft: standing('.l......... .g..l....l. .g.g...l.g. g.gg...gg.g'),
  flowers: standing('.F....... FfF...... .F.....w. .G....wfw .Gg....w. gG....gG. .G.....G.'),
  bush: standing(`.....llll....... ...llgggll.ll... ..lggggggglggl.. .lgggFgggggggggG .ggggggggGggFggG
    lggggggggggggGGG gggGggggFgggGGGG GgggggGGgggGGGGG .GGGGGGGGGGGGGG.`),
  roots: compose(TILE, TILE, [rows('.G....G..G .G....g..G .g....G... .G....G... ......g... ......f...'), 3, 0]),
};

export const TILE_COLUMNS = 8;

export const tileSheet = compose(
  TILE_COLUMNS * TILE,
  Math.ceil(Object.keys(TILES).length / TILE_COLUMNS) * TILE,
  ...Object.values(TILES).map((art, at) => [art, (at % TILE_COLUMNS) * TILE, Math.floor(at / TILE_COLUMNS) * TILE]),
);
