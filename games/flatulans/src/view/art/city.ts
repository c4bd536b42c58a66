import type { Drawing } from '@tickloom/renderer';

const SLAB: Drawing = [
  'cccccccccccccccd',
  'cbbbbbbbbbbbbbad',
  'cbbbbbbbbbbbbbad',
  'cbbbbbbbbbbabbad',
  'cbbcbbbbbbbbbbad',
  'cbbbbbbbbbbbbbad',
  'cbbbbbbbbbbbbbad',
  'cbbbbbbbbbbbbbad',
  'cbbbbbbbabbbbbad',
  'cbbbbbbbbbbbbbad',
  'cbbbbbbbbbbbbbad',
  'cbbabbbbbbbbcbad',
  'cbbbbbbbbbbbbbad',
  'cbbbbbbbbbbbbbad',
  'caaaaaaaaaaaaaad',
  'dddddddddddddddd',
];

const COBBLES: Drawing = [
  'cccccccccccccccd',
  'cbbbbbbacbbbbbad',
  'cbbbbbbacbbbbbad',
  'cbbbbbbacbbbbbad',
  'caaaaaaaaaaaaaad',
  'cbbbacbbbbbacbad',
  'cbbbacbbbbbacbad',
  'cbbbacbbbbbacbad',
  'cbbbacbbbbbacbad',
  'caaaaaaaaaaaaaad',
  'cbbbbbbbbacbbbad',
  'cbbbbbbbbacbbbad',
  'cbbbbbbbbacbbbad',
  'cbbbbbbbbacbbbad',
  'caaaaaaaaaaaaaad',
  'dddddddddddddddd',
];

export const paving: readonly Drawing[] = [SLAB, SLAB, COBBLES];

/** What lies about on the paving: moss, a crack, spilt beans and an eggshell. */
export const litter: readonly Drawing[] = [
  ['..m.......', '.mmm......', 'm.m.......', '..........', '.......m..', '........mm'],
  ['d.......', '.d......', '.dd.....', '...d.d..', '....d...', '....d...'],
  ['.hh.......', '.OO...hh..', '......OO..', '...hh.....', '...OO.....'],
  ['........', '........', '......cc', 'c.c...aa', 'ccc.....'],
];

/** Seen from above, with its battlements. */
export const wall: Drawing = [
  'OOOOOOOOOOOOOOOO',
  'oooooOOOoooooOOO',
  'onnnNOOOonnnNOOO',
  'onnnNooooonnNooo',
  'NNNNNnnnNNNNNnnn',
  'nnnnnnnNnnnnnnnN',
  'nnonnnnNnnnnonnN',
  'NNNNNNNNNNNNNNNN',
  'nnnNnnnnnnnNnnnn',
  'nnnNnnonnnnNnnnn',
  'nnnNnnnnnnnNnnnn',
  'NNNNNNNNNNNNNNNN',
  'NNNNNNNONNNNNNNO',
  'NNNNNNNONNNNNNNO',
  'OOOOOOOOOOOOOOOO',
  'kkkkkkkkkkkkkkkk',
];

const SIDE_WALL_HALF = [
  '.kooooOnnOooook.',
  '.konnNOnnOonnNk.',
  '.konnNOnoOonnNk.',
  '.kNNNNONNONNNNk.',
  '.kOOOOOnnOOOOOk.',
  '..kNnnnnnnnnNk..',
  '..kNnnonnnnnNk..',
  '..kNNNNNNNNNNk..',
];

export const sideWall: Drawing = [...SIDE_WALL_HALF, ...SIDE_WALL_HALF];

export const tower: Drawing = [
  '.......ky.......',
  '.......kyyy.....',
  '......kttk......',
  '.....ktttTk.....',
  '....kttttTTk....',
  '...ktttttTTTk...',
  '..kttttttTTTTk..',
  '.ktttttttTTTTTk.',
  'kTTTTTTTTTTTTTTk',
  'kOOOOOOOOOOOOOOk',
  'konnNnnkknnNnnNk',
  'konnNnkyyknNnnNk',
  'kNNNNNkyykNNNNOk',
  'konNnnnnnNnnnnNk',
  'kNNNNNNNNNNNNNOk',
  'kkkkkkkkkkkkkkkk',
];

export const puff: readonly Drawing[] = [
  ['.gg.g.', 'gglggg', 'ggggGg', '.GG.G.'],
  ['.g.gg.', 'ggglgg', 'gGgggg', '.G.GG.'],
];
