export const wallTop = [
  'LlllllllLlllllll',
  'LlllllllLlllllll',
  'LlllllllLlllllll',
  'LLLLLLLLLLLLLLLL',
  'llllLlllllllLlll',
  'llllLlllllllLlll',
  'llllLlllllllLlll',
  'LLLLLLLLLLLLLLLL',
  'LlllllllLlllllll',
  'LlllllllLlllllll',
  'LlllllllLlllllll',
  'LLLLLLLLLLLLLLLL',
  'llllLlllllllLlll',
  'llllLlllllllLlll',
  'llllLlllllllLlll',
  'LLLLLLLLLLLLLLLL',
];

export const wallFace = [
  'llllllllllllllll',
  'LLLLLLLLLLLLLLLL',
  'kkkkkkkkkkkkkkkk',
  'JjjjJjjjJjjjJjjj',
  'JjijJjjjJjijJjjj',
  'JjjjJjjjJjjjJjjj',
  'JjjjJjijJjjjJjij',
  'JjjjJjjjJjjjJjjj',
  'JjijJjjjJjijJjjj',
  'JjjjJjjjJjjjJjjj',
  'JJjjJjJjJjjJJjjj',
  'nnnnnnnnnnnnnnnn',
  'WwwwwwwdWwwwwwwd',
  'WwwwwwwdWwwwwwwd',
  'WWWWWWWdWWWWWWWd',
  'dddddddddddddddd',
];

/** Stone, so that the walls that never burn can be told from those that do. */
export const outerTop = { art: wallTop, palette: { l: '#4e5666', L: '#2b303d' } };

export const outerFace = {
  art: wallFace,
  palette: { l: '#4e5666', L: '#2b303d', j: '#6a7280', J: '#4a515f', i: '#59606e' },
};

/** A portrait, a handprint and torn paper. */
export const hangings = [
  [
    '................',
    '....oooooooo....',
    '....oCChhCCo....',
    '....oChbbhCo....',
    '....oCRbbRCo....',
    '....oCCbbCCo....',
    '....oCvvvvCo....',
    '....oooooooo....',
    '................',
    '................',
  ],
  [
    '................',
    '................',
    '...r.r.r........',
    '...r.r.r.r......',
    '...rrrrr.r......',
    '....rrrrr.......',
    '....rrrr........',
    '....r.r.........',
    '....r...........',
    '....r...........',
  ],
  [
    '................',
    '................',
    '.......bB.......',
    '......bmmB......',
    '.....bmMmmB.....',
    '.....BMMMMB.....',
    '......mmMB......',
    '.......BB.......',
    '................',
    '................',
  ],
];

/** An open door with moonlight beyond. */
export const exit = [
  'cAAAAAAAAAAAAAAc',
  'cAkkkkkkkkkkkkAc',
  'cAkNNNNNNNNNNkAc',
  'cAkNOONNNNOONkAc',
  'cAkNONNNNNNONkAc',
  'cAkNNNNNNNNNNkAc',
  'cAkNNNNOONNNNkAc',
  'cAkNNNOOOONNNkAc',
  'cAkNNOOOOOONNkAc',
  'cAkNOOOOOOOONkAc',
  'cAkOOOOPPOOOOkAc',
  'cAkOOOPPPPOOOkAc',
  'cAkOOPPPPPPOOkAc',
  'cAkOPPPPPPPPOkAc',
  'cAkPPPPPPPPPPkAc',
  'cAaaaaaaaaaaaaAc',
];
