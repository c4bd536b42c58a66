import { type Art, type Drawing, plot, variation } from '@tickloom/renderer';
import { palette } from './palette.ts';

export const TILE_SIZE = 16;
const GRASS = '#3b6a3c';

/** How far a patch's edge strays from a smooth curve, as a share of a tile. */
const RAGGEDNESS = 0.22;

const DECOR = {
  tuft: [
    ['..l......', 'l.l.l....', '.lll.....', '.ddd...l.', '......ll.', '......dd.'],
    ['....l.l', '....ll.', 'l...dd.', '.l.....', '.d.....'],
    ['l.......l', '.l.....l.', '.d.....d.'],
    ['.........', '...l.....', '...l.l...', '....l....', '...ddd...'],
  ],
  flower: [
    ['.w......', 'wyw.....', '.w....w.', '.d...wyw', '......w.', '......d.'],
    ['....u.', '...uyu', '.u..u.', 'uyu.d.', '.u....', '.d....'],
    ['y....y', 'd....d', '...y..', '...d..'],
  ],
  pebble: [
    ['.nn......', 'nnNN.....', '.NN....n.', '.......N.'],
    ['n.......', 'N....nn.', '.....NN.'],
  ],
  tree: [
    '..........kk..........',
    '.........khhk.........',
    '........khhhHk........',
    '.......khlhhHHk.......',
    '......khhhhhHHHk......',
    '.......kkhhHHkk.......',
    '......khhhhhHHHk......',
    '.....khlhhhhhHHHk.....',
    '....khhhhhHhHHHHHk....',
    '...khhhHhhHHHHHHHHk...',
    '....kkkHHHHHHHHkkk....',
    '....khhhhhhhHHHHHk....',
    '...khlhhhhhhhHHHHHk...',
    '..khhhhhlhhhHHHHHHHk..',
    '.khhhhHhhhhHHhHHHHHHk.',
    'khhHhhHHhhHHHHHHHHHHHk',
    '.kkHHHHHHHHHHHHHHHHkk.',
    '...kkkkkHHHHHHkkkkk...',
    '.....oookbBBBkooo.....',
    '....ooookbBBBkoooo....',
    '......oookkkkooo......',
  ],
};

export type GroundSprite = keyof typeof DECOR | 'grass' | 'moss' | 'earth';

/** The meadow, duller than all that stands on it. Frame n of a patch covers the corners in the bits of n. */
export function groundArt(): Art<GroundSprite> {
  const patches = (fill: string, rim: string, speck: string): Drawing[] =>
    Array.from({ length: 16 }, (_, corners) =>
      plot(TILE_SIZE, TILE_SIZE, (x, y) => {
        const depth = coverAt(corners, x, y) + (variation(x >> 1, y >> 1) - 0.5) * RAGGEDNESS;
        if (depth < 0.5) return '.';
        if (depth < 0.6) return rim;
        return variation(x, y, corners) < 0.03 ? speck : fill;
      }),
    );
  const grass = [1, 2, 3, 4].map((salt) =>
    plot(TILE_SIZE, TILE_SIZE, (x, y) => (variation(x, y >> 1, salt) < 0.035 ? 'A' : 'a')),
  );
  return {
    palette: {
      ...palette,
      a: GRASS,
      A: '#447643',
      d: '#2c5434',
      i: '#335f38',
      l: '#5c9450',
      e: '#6d7048',
      E: '#545f3c',
      n: '#97957a',
      N: '#585a3e',
      u: '#a9c4e8',
      w: '#cfd8c0',
      y: '#cdb45c',
      h: '#2b5a3c',
      H: '#1b3c30',
    },
    sprites: { ...DECOR, grass, moss: patches('i', 'i', 'd'), earth: patches('e', 'E', 'N') },
  };
}

/** Blends a tile's corners at a pixel. From the lowest bit, they are top left, top right, bottom left, bottom right. */
function coverAt(corners: number, x: number, y: number): number {
  const across = (x + 0.5) / TILE_SIZE;
  const down = (y + 0.5) / TILE_SIZE;
  const along = (bits: number): number => (bits & 1) * (1 - across) + ((bits >> 1) & 1) * across;
  return along(corners) * (1 - down) + along(corners >> 2) * down;
}
