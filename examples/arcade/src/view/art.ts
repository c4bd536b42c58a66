import type { Art, Drawing } from '@tickloom/renderer';

// A drawing is rows of pixels, each a character of the palette. A list of drawings is an animation, or variants.

export const GLOW = '#e4f76a';
export const DANGER = '#ff5d6c';

const palette = {
  k: '#141020', // outline
  s: '#f5c9a0', // the keeper
  r: '#e8574a',
  R: '#a8323e',
  b: '#5b8fd9',
  B: '#3a5c9e',
  n: '#8a6238', // the lantern
  y: '#ffd166',
  Y: '#fffbe0',
  f: GLOW,
  w: '#dfe8f5', // wings
  m: '#c9b8dc',
  M: '#8570a8',
  e: '#43325e',
  g: '#5b8f4e', // grass
  G: '#74ab5c',
  p: '#f2a1c7',
  h: '#27604a', // hedges
  H: '#357c55',
  L: '#58a86a',
  d: '#173c36',
};

const KEEPER_TOP = [
  '....kkk.....',
  '...krrrk....',
  '..krrrrrk...',
  '.kRRRRRRRk..',
  '..kssksk....',
  '..kssssk..n.',
  '..kbbbbk.nnn',
  '.kbBbbbbsyYy',
  '.kbBbbbk.yYy',
  '.kBBBBBk.nnn',
];

const keeper: Drawing[] = [
  [...KEEPER_TOP, '..knkknk....', '..kk..kk....'],
  [...KEEPER_TOP, '.knk..knk...', '.kk....kk...'],
];

const moth: Drawing[] = [
  [
    '...w....w...',
    'kk..w..w..kk',
    'kmkk.kk.kkmk',
    'kmmmkwwkmmmk',
    'kmemMeeMmemk',
    'kmmmMwwMmmmk',
    '.kMMMwwMMMk.',
    '.kmmkMMkmmk.',
    '..kk.kk.kk..',
  ],
  [
    '...w....w...',
    '....w..w....',
    '.....kk.....',
    '..kkkwwkkk..',
    '.kmmMeeMmmk.',
    'kmemMwwMmemk',
    'kmmMMwwMMmmk',
    '.kkmkMMkmkk.',
    '...k.kk.k...',
  ],
];

const firefly: Drawing[] = [
  ['ww.ww', '.wnw.', '.fYf.', '.fYf.', '..f..'],
  ['.....', 'wwnww', '.fYf.', '.fYf.', '..f..'],
];

const grass: Drawing[] = [
  [
    'gggggggggggg',
    'gggggggggggg',
    'gGgGgggggggg',
    'ggGggggggggg',
    'gggggggggggg',
    'gggggggggggg',
    'gggggggggggg',
    'gggggggggggg',
    'gggggggGgGgg',
    'ggggggggGggg',
    'gggggggggggg',
    'gggggggggggg',
  ],
  [
    'gggggggggggg',
    'gggggggggggg',
    'gggggggggggg',
    'ggggggGgGggg',
    'gggggggGgggg',
    'gggggggggggg',
    'gggggggggggg',
    'gggggggggggg',
    'gggggggggggg',
    'ggGggggggggg',
    'gggggggggggg',
    'gggggggggggg',
  ],
];

const flowers: Drawing[] = [
  ['.p.....', 'pyp....', '.p...w.', '.H..wyw', '.....w.', '.....H.'],
  ['..w.', '.wyw', '..w.', '..H.'],
];

const HEDGE_TOP = [
  'hhHHhhhhhddh',
  'hHHLHhhHHhhh',
  'hHHHhdHHLHhh',
  'hhhhddHHHHhd',
  'dhhhhhhhhhdd',
  'hhhHHhhhhhhh',
  'hhHHLHhdhHHh',
  'dhHHHHddHHLH',
];

export const art = {
  palette,
  sprites: {
    keeper,
    hoodedKeeper: { art: keeper, palette: { y: '#4a3524', Y: '#b8803a' } },
    moth,
    huntingMoth: { art: moth, palette: { e: '#ff2d46', m: '#f5d0d8', M: '#b8567a' } },
    firefly,
    grass,
    flowers,
    hedge: [...HEDGE_TOP, 'dhhhhhhhHHHh', 'hHHhhddhhhhh', 'HHLHhhhHHhhd', 'hHHhhdhhhhhh'],
    hedgeFront: [...HEDGE_TOP, 'dhhdhhdhhHhd', 'ddhddhdddhdd', 'dddddddddddd', 'kdkkddkkdkkd'],
    heart: ['.rr.rr.', 'rYrrrrr', 'rrrrrrR', '.rrrrR.', '..rrR..', '...R...'],
  },
} satisfies Art;

export type SpriteName = keyof typeof art.sprites;
