import type { Drawing } from '@tickloom/renderer';

const SIDE: Drawing = [
  '....kkkkk.......',
  '...kyyyyyk......',
  '..kyywyyykkk....',
  '..kyyyyyykwk....',
  '.kYYYYYYYYYYk...',
  '..knnsssksk.....',
  '..knsssssssk....',
  '...kssnnnnkk....',
  '..krrbbrkkkgk...',
  '.krrrbbbkdkgGkk.',
  '.kRrrrssdykgGgGk',
  '..kRRRssddkgGkk.',
  '..kbbbbbkkkgk...',
];

const SIDE_LEGS: readonly Drawing[] = [
  ['..kBbkBbk..k....', '..kBbkBbk.......', '..kNNNkNNk......'],
  ['.kBbbkBBbk.k....', 'kNBbk.kBbkk.....', '.kNNk.kNNNk.....'],
  ['..kBbbbBk..k....', '...kBbbk........', '...kNNNNk.......'],
];

const FRONT: Drawing = [
  '.....kkkkkk.....',
  '....kyykkyyk....',
  '...kyykwwkyyk...',
  '...kyyykkyyyk...',
  '..kYYYYYYYYYYk..',
  '...kssksskssk...',
  '...kssssssssk...',
  '...kksnnnnskk...',
  '..krrbkkkkbrrk..',
  '.krrssdyydssrrk.',
  '.kRkssddddsskRk.',
  '..kkbkggggkbkk..',
  '...kbkGGggkbk...',
];

const FRONT_LEGS: readonly Drawing[] = [
  ['...kBbkgGkbBk...', '...kBbkGgkbBk...', '..kNNNkkkkNNNk..'],
  ['...kBbkGgkbBk...', '..kNNNkgGkbBk...', '...kkk.kkkNNNk..'],
  ['...kBbkggkbBk...', '...kBbkGGkNNNk..', '..kNNNkkk.kkk...'],
];

const BACK: Drawing = [
  '.......kk.......',
  '......kgGk......',
  '.....kGggGk.....',
  '..kkkkkkkkkkkk..',
  '.ksskyyyyyykssk.',
  '.krkyywyyyyykrk.',
  '.krkyyyyyyyykrk.',
  '.kkYYYYYYYYYYkk.',
  '.kRrknnnnnnkrRk.',
  '..kRrbrrrrbrRk..',
  '...krrbrrbrrk...',
  '...kbbbbbbbbk...',
  '...kbbbbbbbbk...',
];

const BACK_LEGS: readonly Drawing[] = [
  ['...kBbbkkbbBk...', '...kBbk..kbBk...', '...kNNk..kNNk...'],
  ['...kBbbkkbbBk...', '...kNNk..kbBk...', '....kk...kNNk...'],
  ['...kBbbkkbbBk...', '...kBbk..kNNk...', '...kNNk...kk....'],
];

const onLegs = (body: Drawing, legs: readonly Drawing[]): Drawing[] => legs.map((pair) => [...body, ...pair]);

/** DiggerMan with his drill. Frame 0 stands, and frames 1 and 2 walk. */
export const diggerSprites = {
  diggerSide: onLegs(SIDE, SIDE_LEGS),
  diggerFront: onLegs(FRONT, FRONT_LEGS),
  diggerBack: onLegs(BACK, BACK_LEGS),
};
