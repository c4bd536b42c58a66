import type { Drawing } from '@tickloom/renderer';

const STRIDES = [
  ['....kppppppk....', '.....kpkkpk.....', '.....kKkkKk.....', '......k..k......'],
  ['....kppppppk....', '.....kpkkKk.....', '.....kKk.k......', '......k.........'],
  ['....kppppppk....', '.....kpkkpk.....', '.....kKkkKk.....', '......k..k......'],
  ['....kppppppk....', '.....kKkkpk.....', '......k.kKk.....', '.........k......'],
];

const SIDE_STRIDES = [
  ['.....kppppk.....', '......kppk......', '......kKKKk.....', '.......kkk......'],
  ['.....kppppk.....', '....kppkkppk....', '...kKKk..kKKk...', '....kk....kk....'],
  ['.....kppppk.....', '......kppk......', '......kKKKk.....', '.......kkk......'],
  ['.....kppppk.....', '.....kpkppk.....', '....kKKkKKKk....', '.....kk.kkk.....'],
];

const onLegs = (body: Drawing, legs: readonly Drawing[]): Drawing[] => legs.map((frame) => [...body, ...frame]);

export const playerDown = onLegs(
  [
    '......kkkk......',
    '.....khhhhk.....',
    '....khhhhhhk....',
    '....khshhshk....',
    '....kskssksk....',
    '....kSssssSk....',
    '.....kSssSk.....',
    '....kyyYYyyk....',
    '...kyyyYyyyyk...',
    '...kyYyYyyYskk..',
    '...ksYyYyyYkfFk.',
    '....kYYYYYYkFfk.',
  ],
  STRIDES,
);

export const playerUp = onLegs(
  [
    '......kkkk......',
    '.....khhhhk.....',
    '....khhhhhhk....',
    '....khhhhhhk....',
    '....khhhhhhk....',
    '....kShhhhSk....',
    '.....kYYYYk.....',
    '....kyYYYYyk....',
    '...kyyyYYyyyk...',
    '..kksYyyyyYyk...',
    '.kFfkYyyyyYsk...',
    '.kfFkYYYYYYk....',
  ],
  STRIDES,
);

export const playerSide = onLegs(
  [
    '......kkkk......',
    '.....khhhhk.....',
    '....khhhhhhk....',
    '....khhhsssk....',
    '....khhsskssk...',
    '.....khSsssk....',
    '.....kYYSSk.....',
    '....kYyyyykkk...',
    '....kYyyyyyysk..',
    '....kYyYYYkkkk..',
    '....kYyyyykfFk..',
    '....kYYYYYkFfk..',
  ],
  SIDE_STRIDES,
);

export const zombieDown = onLegs(
  [
    '.......kkkk.....',
    '......kgGgrk....',
    '.....kgggggrk...',
    '.....kekggekk...',
    '.....kkkggkkk...',
    '.....kGgggGk....',
    '...kkkGkrkGkk...',
    '..kttTkrkrkttk..',
    '..kttTtGrGtTtk..',
    '..kgkTtrtttkgk..',
    '..kgkTttgGTkgk..',
    '..kGktTtTtTkGk..',
  ],
  STRIDES,
);

export const zombieUp = onLegs(
  [
    '.....kkkk.......',
    '....kGgrrk......',
    '..kkGggrggkkk...',
    '.kgkGgGggGkgk...',
    '.kgkGGggGGkgk...',
    '.kGkkGGGGkkGk...',
    '.ktTkkGGkkTtk...',
    '..kttttttttk....',
    '...kTtgGttTk....',
    '...kTtGrttTk....',
    '...kTttttTTk....',
    '....ktTtTtTk....',
  ],
  STRIDES,
);

export const zombieSide = onLegs(
  [
    '........kkkk....',
    '.......kGgrgk...',
    '......kGgggggk..',
    '......kGggkekk..',
    '......kGGggkgk..',
    '.....kkkGgkrk...',
    '....ktttkGGrkkk.',
    '....kTttttgggggk',
    '....kTtTTkkkkkGk',
    '....kTtrttGGGGk.',
    '....kTtgGTkkkk..',
    '....ktTtTtk.....',
  ],
  SIDE_STRIDES,
);

const HEMS = [
  ['..kvVvvvvvvVvk..', '..kvvkvvkvvkvk..', '...kk.kvkkvk.k..', '.......k..k.....'],
  ['..kvVvvvvvvVvk..', '..kvkvvkvvkvvk..', '..k.kvkkvk.kk...', '.....k..k.......'],
];

/** Taller than the rest, and always facing you. */
export const master = onLegs(
  [
    '...k........k...',
    '..kbk.kkkk.kbk..',
    '..kbkkvvvvkkbk..',
    '...kbvVVVVvbk...',
    '...kvVbbbbVvk...',
    '...kvbbbbbbvk...',
    '...kvkRkkRkvk...',
    '...kvkkbbkkvk...',
    '...kvBbkkbBvk...',
    '..kkvvbBBbvvkk..',
    '.kVVvkBkkBkvVVk.',
    'kVvvvvkbbkvvvvVk',
    'kVvkvvvkkvvvkvVk',
    'kVvkvBvbbvBvkvVk',
    'kbkkvvBBBBvvkkbk',
    'kbkVvBvBBvBvVkbk',
    'bkbVvvvrrvvvVbkb',
    '.kkVvvrvvrvvVkk.',
  ],
  HEMS,
);

export const corpse = [
  '................',
  '....rrrr........',
  '..kkkrkkkkkrr...',
  '.khhskyyyYkkkk..',
  'khhsskyyyyppppk.',
  'khhSskyrryYkkKk.',
  '.khhkYYrYYppppk.',
  '.rkkksYkkkkkkKk.',
  'rrrrrkkrrrrr.k..',
  '.rrrrrrrrrr.....',
  '...rrr.rr.......',
];
