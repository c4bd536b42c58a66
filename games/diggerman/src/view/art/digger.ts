import type { Drawing, SpriteArt } from '@tickloom/renderer';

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

/** A cyan helmet, a white shirt and green overalls. */
const PARTNER = { y: 0x4fd8ff, Y: 0x2496cc, r: 0xfff6e0, R: 0xcfc2b0, b: 0x3fae62, B: 0x24703f };

const partner = (art: Drawing[]): SpriteArt => ({ art, palette: PARTNER });

/** DiggerMan and his partner with their drills. Frame 0 stands, and frames 1 and 2 walk. */
export const diggerSprites = {
  diggerSide: onLegs(SIDE, SIDE_LEGS),
  diggerFront: onLegs(FRONT, FRONT_LEGS),
  diggerBack: onLegs(BACK, BACK_LEGS),
  partnerSide: partner(onLegs(SIDE, SIDE_LEGS)),
  partnerFront: partner(onLegs(FRONT, FRONT_LEGS)),
  partnerBack: partner(onLegs(BACK, BACK_LEGS)),
};
