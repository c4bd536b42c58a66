import type { Drawing } from '@tickloom/renderer';

const HEAD = [
  '.......kkkkkk.......',
  '.....kkAAAAaakk.....',
  '....kAAAAaaaaaak....',
  '...kAAAaaaaaaaaak...',
  '..kAAaaaaaaaaaaabk..',
  '..kAAaaaaaaaaaaabk..',
  '.kAAaaaaaaaaaaaabbk.',
  '.kAaaaaaaaaaaaaaabk.',
  '.kAaaaaaaaaaaaaaabk.',
  '.kAaaaaaaaaaaaaaabk.',
  '.kaaaaaaaaaaaaaaabk.',
  'kaaaaaaaaaaaaaaaabbk',
  'kaaaaaaaaaaaaaaaabbk',
  'kaaaaaaaaaaaaaaabbbk',
  'kaabaaaaaaaaabaabbbk',
];

const HEMS = [
  [
    'kabbaaabaaaabbabbbbk',
    'kbbbbabbbaabbbbbbbbk',
    'kbbkbbbbkbbbbkbbbkbk',
    'kbk.kbbk.kbbk.kbk.kk',
    '.k...kk...kk...k....',
  ],
  [
    'kabaaabbaaabbaabbbbk',
    'kbbbabbbbabbbbbbbbbk',
    'kbbbbkbbbbkbbbbkbbbk',
    '.kbbk.kbbk.kbbk.kbk.',
    '..kk...kk...kk...k..',
  ],
  [
    'kaaabbaaabbaaabbbbbk',
    'kbabbbbabbbbabbbbbbk',
    'kkbbbbkbbbbkbbbbkbbk',
    '..kbbk.kbbk.kbbk.kbk',
    '...kk...kk...kk...k.',
  ],
];

const AERIAL = ['.........kk.........', '........kwwk........', '........kwwk........', '.........bb.........'];
const BLANK = AERIAL.map((row) => '.'.repeat(row.length));

export const chaser = (): Drawing[] => HEMS.map((hem) => [...HEAD, ...hem]);
/** The blank rows below keep its body centred. */
export const signaler = (): Drawing[] => HEMS.map((hem) => [...AERIAL, ...HEAD, ...hem, ...BLANK]);

/** Eyes are sprites of their own, so that they can look ahead and shine where a body is barely lit. */
export const EYES = {
  eyes: ['.www....www.', 'wwwww..wwwww', 'wwwww..wwwww', 'wwwww..wwwww', 'wwwww..wwwww', '.www....www.'],
  pupils: ['kkk....kkk', 'kkk....kkk', 'kkk....kkk'],
  glare: [
    'kk........kk',
    'Lkkk....kkkL',
    'LLLkk..kkLLL',
    'LLrrL..LrrLL',
    'LLrrL..LrrLL',
    '.LLL....LLL.',
    '............',
    '..kkkkkkkk..',
    '..kwkwwkwk..',
    '...kkkkkk...',
  ],
  shut: ['w...w..w...w', '.www....www.'],
  eye: ['..wwwwww..', '.wwwwwwww.', 'wwwwwwwwww', 'wwwwwwwwww', 'wwwwwwwwww', '.wwwwwwww.', '..wwwwww..'],
  iris: ['.kk.', 'kkwk', 'kkkk', '.kk.'],
  stare: ['..rrrrrr..', '.rLLkkLLr.', 'rLLLkkLLLr', 'rLLLkkLLLr', 'rLLLkkLLLr', '.rLLkkLLr.', '..rrrrrr..'],
  wink: ['w........w', '.ww....ww.', '...wwww...'],
} satisfies Record<string, Drawing>;
