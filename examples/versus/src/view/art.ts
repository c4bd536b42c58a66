import { type Art, type Drawing, NEIGHBOUR, plot, variation } from '@tickloom/renderer';

// A drawing is rows of pixels, each a character of the palette. A list of drawings is an animation, or variants.

export const TILE_SIZE = 16;
export const SEA_BLUE = 0x0f3560;
export const SPRAY = ['#ffffff', '#9fdcf5', '#4f9fd6'];
/** By player. */
export const PLAYER_COLOURS = ['#ff6b6b', '#ffcf4a'];

const palette = {
  k: '#161c33', // penguins
  K: '#303c63',
  w: '#ffffff',
  g: '#cfdbee',
  o: '#ff9a3c',
  r: '#ef4452',
  R: '#a82445',
  y: PLAYER_COLOURS[1],
  Y: '#c98a1c',
  i: '#d5eefa', // ice
  j: '#c2e3f5',
  c: '#5f9fd0',
  C: '#8cc6e8',
  s: '#1d5088', // the sea
  S: '#4f9fd6',
  f: '#ff8f7a', // fish
  F: '#c9504f',
};

const FACE = ['..kKkkkkkkkk..', '..kkkwwkwwwk..', '..kkwwkwwkwk..', '..kkwwwwoooo..'];
const DAZED_FACE = ['..kKkkkkkkkk..', '..kkkwwkwwwk..', '..kkwkkwkkwk..', '..kkwwwwooo...'];
const BELLY = [
  '.kkkkwwwwwwkk.',
  'kKkkwwwwwwwwkk',
  'kKkkwwwwwwwwkk',
  'kkkkgwwwwwwgkk',
  '..kkggwwwwggk.',
  '...kkkggggkk..',
];
const FLAILING = [
  'kK.kkwwwwww.Kk',
  'kkkkwwwwwwwwkk',
  '.kkkwwwwwwwwk.',
  ...BELLY.slice(3).map((row) => row.replace(/^kk|kk$/g, '..')),
];
const FEET = ['...ooo..ooo...', '..ooo....oo...', '....oo...oooo.'];

/** The hats differ in shape as well as colour, so that everyone can tell the penguins apart. */
const BOBBLE_HAT = ['.....ww.......', '.....rrrr.....', '...rrrrrrrr...', '..RwRwRwRwRR..'];
const CROWN = ['..............', '...y..yy..y...', '...yy.yy.yy...', '...YyyyyyyY...'];

/** The poses of a penguin that faces right. */
function poses(hat: Drawing): Record<'stand' | 'waddle' | 'flail' | 'swim', Drawing[]> {
  return {
    stand: [[...hat, ...FACE, ...BELLY, FEET[0]]],
    waddle: [1, 2].map((step) => [...hat, ...FACE, ...BELLY, FEET[step]]),
    flail: [FLAILING, BELLY].map((body) => [...hat, ...FACE, ...body, FEET[0]]),
    swim: ['SwSSwwSSwwSSwS', 'wSSwwSSwwSSwwS'].map((ripple) => [...hat, ...DAZED_FACE, ripple, '..SSSSSSSSSS..']),
  };
}

/** The ice for each of the 16 ways in which water can border it: `sides` has the `NEIGHBOUR` bit of each wet side. */
const ice: Drawing[] = Array.from({ length: 16 }, (_, sides) =>
  plot(TILE_SIZE, TILE_SIZE, (x, y) => {
    const from = (side: number, pixels: number): number => (sides & side ? pixels : TILE_SIZE);
    const across = Math.min(from(NEIGHBOUR.left, x), from(NEIGHBOUR.right, TILE_SIZE - 1 - x));
    const down = Math.min(from(NEIGHBOUR.up, y), from(NEIGHBOUR.down, TILE_SIZE - 1 - y));
    const inland = Math.min(across, down, across + down - 2);
    if (inland < 0) return sides & NEIGHBOUR.down && y > TILE_SIZE / 2 ? 'C' : '.';
    return inland === 0 ? 'w' : 'i';
  }),
);

/** Streaks of frost, to lay over the ice. */
const frost: Drawing[] = [0, 1, 2, 3].map((kind) =>
  plot(10, 10, (x, y) => {
    if (x + y === 6 + kind * 2 && Math.abs(x - y) < 5) return kind === 0 ? 'w' : 'j';
    return variation(x, y, kind) < 0.02 ? 'w' : '.';
  }),
);

/** The floe's side, which shows in the water below it. */
const floeSide = plot(TILE_SIZE, TILE_SIZE, (x, y) => 'CCCcccSs'[y + Number(x % 7 < 3)] ?? '.');

const cracked = [
  '......c.......',
  '......c.......',
  '.......c....c.',
  'c......c...c..',
  '.cc...c..cc...',
  '...c..ccc.....',
  '....ccc.......',
  '......c.......',
  '.....c.cc.....',
  '....c....c....',
  '....c.....cc..',
  '..cc........c.',
  '.c............',
  '..............',
];

/** The same cracks, wider and with the sea showing through. */
const crumbling = plot(14, 14, (x, y) => {
  if (cracked[y][x] === 'c') return 's';
  return cracked[y][x - 1] === 'c' || cracked[y - 1]?.[x] === 'c' ? 'S' : 'C';
});

const [red, gold] = [poses(BOBBLE_HAT), poses(CROWN)];

export const art = {
  palette,
  sprites: {
    redStand: red.stand,
    redWaddle: red.waddle,
    redFlail: red.flail,
    redSwim: red.swim,
    goldStand: gold.stand,
    goldWaddle: gold.waddle,
    goldFlail: gold.flail,
    goldSwim: gold.swim,
    shadow: ['..CCCCCCCC..', 'CCCCCCCCCCCC', 'CCCCCCCCCCCC', '..CCCCCCCC..'],
    fish: [
      ['....FFF....', 'F..FfffFF..', 'FFFffffkfF.', 'FFFffffffFF', 'F..FwwwwF..', '....FFFF...'],
      ['F...FFF....', 'FF.FfffFF..', '.FFffffkfF.', '..FffffffFF', '...FwwwwF..', '....FFFF...'],
    ],
    wave: [
      ['..ss....', 'ss..ssss'],
      ['...ss...', 'sss..sss'],
      ['....Ss..', 'ssss..ss'],
      ['........', '.ssssss.'],
    ],
    ice,
    frost,
    floeSide,
    cracked,
    crumbling,
  },
} satisfies Art;

export type SpriteName = keyof typeof art.sprites;

/** The sprite of a player's penguin. */
export function penguinSprite(player: number, pose: 'Stand' | 'Waddle' | 'Flail' | 'Swim'): SpriteName {
  return `${player === 0 ? 'red' : 'gold'}${pose}`;
}
