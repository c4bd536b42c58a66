import { compose, outline, plot, rows, TILE } from './drawing.js';

export const PALETTE = {
  ...{ k: '#2a1a2b', w: '#ffffff', c: '#ffe6b8', r: '#ee7f34', R: '#b24d2a', g: '#38c9a8' },
  ...{ y: '#ffd84a', Y: '#e09b2d', n: '#b9783f', N: '#74452c', p: '#e8455a', P: '#a52a4c' },
  ...{ v: '#8a6be0', V: '#55409e', s: '#b9c2d4', S: '#6a7190' },
};

const sprite = (...parts) => outline(compose(TILE, TILE, ...parts));

const TAIL = rows('.ccr. cccrr ccrrr rrr.R Rrr.. Rrr.. .Rrr. .RRrr ..RRR');
const STREAMING_TAIL = rows('.ccr.. cccrr. ccrrrr .RRrrr ...RRR');
const HEAD = rows('.r...r... .rc..rc.. .rrrrrr.. rrrrrkrr. rrrrckcck Rrrrccccc .RRrccc..');
const WINCING_HEAD = rows('.r...r... .rc..rc.. .rrrrrr.. rrrkrkrr. rrrrkccck Rrrkckccc .RRrccc..');
const TRUNK = rows('ggggggg g.rrccr .Rrrcc. .RRrrc.');
const LEGS = {
  stand: rows('..Rr.r.. ..RR.RR.'),
  stride: rows('.Rr...rr RR......'),
  pass: rows('...Rr... ...RRR..'),
  push: rows('..Rr.rR. .RR.....'),
  tuck: rows('..RR.rr.'),
};
const BACK = rows(`.r....r. .rr..rr. .rrrrrr. rrrrrrrr rrrccrrr RrccccrR .grccrg.
  .RrrrrR. .RrrrrR. .RRrrRR. ..RRRR..`);

const squirrel = (legs, { bob = 0, head = HEAD, tail = [TAIL, 1, 4] } = {}) =>
  sprite(tail, [LEGS[legs], 5, 14], [TRUNK, 5, 10 + bob], [head, 6, 3 + bob]);
const running = (legs, bob, top) => squirrel(legs, { bob, tail: [STREAMING_TAIL, 1, top] });
const climbing = (step) =>
  sprite([BACK, 4, 3], [['c', 'r'], 3, 7 + step], [['c', 'r'], 12, 7 - step], [['RR'], step > 0 ? 5 : 9, 14]);

const ACORN = rows('....N... .NnnnnN. NnnnnnNN NNNNNNNN .ywyyyY. .ywyyyY. .yyyyYY. ..yyYY.. ...YY...');
const SHELL = rows('..vvvvv..... .vwwvvvv.... vvwvvvvvV..c vvvvvvvVSSSc vvvvvvVVSwkS VVVVVVVVSwkS .VVVVVV.SSS.');
const WASP = rows('..ykyy.yyy. .yykyykywky kyykyykywky .YYkYYkYYY. ..YkYY.....');
const CAP = rows('....pppppp.... ..ppwwpppppp.. .pppwwpppwwpp. pwpppppppwwppp pwppppwppppppP PPPPPPPPPPPPPP');
const STALK = rows('cccn cccn cccn cccn cccn cccn');
const KEY = rows('.yyy........ yw.yy....... y...yyyyyyyy yy.yYYYYYYYY .YYY....Y.YY ........Y.YY');
const BOARD = rows('nnnnnnnnnnnn nccccccccccn ncNNcNNNNccn nccccccccccn ncNNNNcNNccn nccccccccccn NNNNNNNNNNNN');

const post = (height) => plot(2, height, (x) => 'nN'[x]);
const mushroom = (top) => sprite([STALK, 6, 10], [CAP, 1, top]);
const lantern = (glass) =>
  sprite([post(7), 7, 9], [rows(`..SS.. SSSSSS ${glass.replace(/\S+/g, 'S$&S')} SSSSSS`), 5, 2]);

function flag(phase) {
  const cloth = plot(11, 12, (x, y) => {
    const down = y - 1 - Math.round(Math.sin(x / 2 - (phase * Math.PI) / 2) * Math.min(1, x / 4));
    if (Math.abs(down - 4) > 4.5 - x / 3) return '.';
    return Math.abs(down - 4) + Math.abs(x - 3) < 2 ? 'y' : 'pP'[Number(down > 5)];
  });
  return outline(compose(TILE, 2 * TILE, [post(29), 2, 3], [['yy', 'YY'], 2, 1], [cloth, 4, 3]));
}

const gate = plot(TILE, 3 * TILE, (x, y) => {
  if (x >= 4 && x < 12 && y >= 20 && y < 28) return x >= 7 && x < 9 && y > 21 && y < 26 ? 'k' : 'yY'[Number(y > 25)];
  return y % 16 >= 4 && y % 16 < 7 ? 'sSk'[(y % 16) - 4] : 'knnNknnnNknnnNNk'[x];
});
const lift = plot(3 * TILE, 8, (x, y) => {
  if (x < 1 || x > 46 || y < 1 || y > 6) return '.';
  return [5, 6, 41, 42].includes(x) ? 'sS'[Number(y > 3)] : y > 2 && x % 12 === 0 ? 'N' : '.cnnnNN'[y];
});

/** By file and tag. */
export const SPRITES = {
  squirrel: {
    idle: { milliseconds: 450, frames: [squirrel('stand'), squirrel('stand', { bob: 1, tail: [TAIL, 1, 5] })] },
    run: {
      milliseconds: 80,
      frames: [running('stride', -1, 7), running('pass', 0, 8), running('push', 0, 9), running('tuck', -1, 8)],
    },
    jump: { frames: [running('push', -1, 9)] },
    fall: { frames: [squirrel('stride', { tail: [TAIL, 1, 2] })] },
    climb: { milliseconds: 140, frames: [climbing(1), climbing(-1)] },
    hurt: { frames: [squirrel('stride', { head: WINCING_HEAD, tail: [TAIL, 1, 2] })] },
  },
  acorn: { bob: { milliseconds: 180, frames: [3, 3, 4, 5, 5, 4].map((top) => sprite([ACORN, 4, top])) } },
  beetle: {
    walk: {
      milliseconds: 140,
      frames: ['.S...S...S', '..S.S...S.'].map((legs) => sprite([SHELL, 2, 8], [[legs], 2, 15])),
    },
  },
  wasp: {
    fly: {
      milliseconds: 50,
      frames: [rows('ww.. www. .wws ..ss'), rows('.... .... wwws .wss')].map((wing) =>
        sprite([wing, 4, 2], [WASP, 2, 6]),
      ),
    },
  },
  mushroom: {
    rest: { frames: [mushroom(6)] },
    bounce: { milliseconds: 60, repeat: 1, frames: [9, 4, 7, 5, 6].map(mushroom) },
  },
  lantern: {
    dark: { frames: [lantern('VVVV VVVV VkkV VkkV')] },
    lit: { milliseconds: 160, frames: [lantern('YyYY yywY ywwy ywwy'), lantern('YYyY Ywyy ywwy ywwy')] },
  },
  flag: { wave: { milliseconds: 140, frames: [0, 1, 2, 3].map(flag) } },
  key: { bob: { milliseconds: 240, frames: [4, 5, 6, 5].map((top) => sprite([KEY, 2, top])) } },
  sign: { rest: { frames: [sprite([post(5), 7, 11], [BOARD, 2, 4])] } },
  gate: { rest: { frames: [gate] } },
  lift: { rest: { frames: [outline(lift)] } },
};
