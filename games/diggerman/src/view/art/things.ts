import type { Drawing } from '@tickloom/renderer';

const boulder: Drawing = [
  '....kkkkkkk.....',
  '..kkgggggGGkk...',
  '.kgggwggGGGGGk..',
  '.kggwggGGGGGGGk.',
  'kgggggGGGdGGGdk.',
  'kggggGGGGGdGGddk',
  'kgggGGGGGGdGGddk',
  'kgGGGGgGGddGGddk',
  'kGGGGGGGdGGGGddk',
  'kGGdGGGGGGGGdddk',
  'kGGGddGGGGGdddDk',
  'kdGGGGdGGGddddDk',
  'kddGGGGdddddDDDk',
  '.kddddddddDDDDk.',
  '..kDDddDDDDDDk..',
  '...kkkkkkkkkk...',
];

const barrel: Drawing = [
  '...kkkkkkkkkk...',
  '..kgggggggkkGk..',
  '..kGGGGGGGGGdk..',
  '..krwrrrrrrRRk..',
  '..krwrrrrrrRRk..',
  '..kRRRRRRRRRRk..',
  '..kywyykyyyYYk..',
  '..kywykkkyyYYk..',
  '..kyykkwkkyYYk..',
  '..kyyykkkyyYYk..',
  '..kRRRRRRRRRRk..',
  '..krwrrrrrrRRk..',
  '..krrrrrrrrRRk..',
  '..krrrrrrrRRRk..',
  '..kGGGGGGGdddk..',
  '...kkkkkkkkkk...',
];

const NUGGET: Drawing = [
  '....kkkk....',
  '..kkywyykk..',
  '.kyywwyyyYk.',
  'kyywyyyYyyYk',
  'kyyyyYyyyYYk',
  'kYyyyyyYYYnk',
  '.kYYYYYYnnk.',
  '..kkkkkkkk..',
];

const gold: Drawing[] = [
  ['............', '............', '............', ...NUGGET],
  ['..........w.', '.........www', '..........w.', ...NUGGET],
];

const sonarWith = (screen: Drawing): Drawing => [
  '..........kk..',
  '.........krrk.',
  '..........kk..',
  '..........gk..',
  '.kkkkkkkkkgkk.',
  'kyyyyyyyyyyyYk',
  'kykkkkkkkyyyYk',
  ...screen.map((row, index) => `kyk${row}k${['yry', 'yyy', 'yky', 'yyy'][index]}Yk`),
  'kykkkkkkkyyyYk',
  'kYYYYYYYYYYYYk',
  '.kkkkkkkkkkkk.',
];

const sonar: Drawing[] = [
  sonarWith(['EEeEE', 'EEeEE', 'EEwEE', 'EEEEE']),
  sonarWith(['EEEEe', 'EEEeE', 'EEwEE', 'eEEEE']),
  sonarWith(['EEEEE', 'EEEEE', 'EEwee', 'EEEEE']),
];

const DROP: Drawing = [
  '.......kk.......',
  '......kcCk......',
  '......kcCk......',
  '.....kccCCk.....',
  '....kcwcCCCk....',
  '....kwccCCCk....',
  '....kcccCCBk....',
  '.....kCCCBk.....',
  '......kkkk......',
];
const GAP = '................';

const water: Drawing[] = [
  [
    GAP,
    ...DROP,
    GAP,
    '...kkkkkkkkkk...',
    '.kkccwwcccccckk.',
    'kcCCCCCCccCCCCck',
    '.kkBCCCCCCCCBkk.',
    '...kkkkkkkkkk...',
  ],
  [
    GAP,
    GAP,
    ...DROP,
    '...kkkkkkkkkk...',
    '.kkccccccwwcckk.',
    'kcCCccCCCCCCCCck',
    '.kkBCCCCCCCCBkk.',
    '...kkkkkkkkkk...',
  ],
];

const squirt: Drawing[] = [
  ['....c....ccc..', '.C.....ccwwcc.', '...CCccccccwcc', 'C.CCCCcccccccc', '.....CCCCcccC.', '..c.....CCCC..'],
  ['..c......ccc..', '.....Cccccwwc.', 'C.CCCcccccccwc', '....CCCccccccc', '.C....CCCCccC.', '....c....CCC..'],
];

const phoneWith = (waves: Drawing): Drawing => [
  '.kkkkkkkkkk.',
  'kwwwwwwwwwwk',
  ...['kkkk', 'kcck', 'kcck', 'kkkk', 'kggk', 'kkkk'].map((row, index) => `kw${row}${waves[index]}wk`),
  'kwwwwwwwwwwk',
  '.kkkkwwkkkk.',
  '.....kk.....',
];

const phone: Drawing[] = [
  phoneWith(['wwww', 'wrww', 'wrww', 'wwww', 'wwww', 'wwww']),
  phoneWith(['wwwr', 'wrwr', 'wrwr', 'wwwr', 'wwww', 'wwww']),
];

const stars: Drawing[] = [
  ['.y........', 'ywy....y..', '.y........'],
  ['.....y....', '.y..ywy...', '.....y....'],
  ['........y.', '...y...ywy', '........y.'],
];

const alarm: Drawing = ['kkkk', 'krrk', 'krrk', 'krrk', 'kkkk', 'krrk', 'kkkk'];

const heart: Drawing = ['.kk.kk.', 'krrkrrk', 'krwrrRk', 'krrrrRk', '.krrRk.', '..kRk..', '...k...'];

/** Loot, rocks and water, and the small signs over protesters' heads. */
export const thingSprites = { boulder, barrel, gold, sonar, water, squirt, phone, stars, alarm, heart };
