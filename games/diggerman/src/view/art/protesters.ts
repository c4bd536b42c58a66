import type { Drawing, SpriteArt } from '@tickloom/renderer';
import { palette } from './palette.ts';

const SIDE: Drawing = [
  'kkkkkkk.........',
  'kwwkwrk.kkkkk...',
  'kwkkrwkkhhhhhk..',
  'kwkrkwkhhhhhhhk.',
  'kwrkkwkhhvvkvk..',
  'krWWWWkhssssssk.',
  'kkknkkkhssskkk..',
  '..knk..kSsssk...',
  '..knkkktttttk...',
  '..kssTttttttk...',
  '..kssTTtwwtTsk..',
  '..knkkTttttTsk..',
  '...k.kTTTTTTk...',
];

const SHOUTING: Drawing = [
  'kkkkkkk.........',
  'kwwkwrkkkkkk....',
  'kwkkrwkhhhhhk...',
  'kwkrkwkhhhhhhk.k',
  'kwrkkwkhvkkvkkkr',
  'krWWWWkhssskkwwr',
  'kkknkkkhsskwwwwr',
  '..knk..kSsskkWWr',
  '..knkkkttttsskkr',
  '..kssTtttttTsk.k',
  '..kssTTtwwtTk...',
  '..knkkTttttTk...',
  '...k.kTTTTTTk...',
];

const FRONT: Drawing = [
  'kkkkkkk.........',
  'kwwkwrk.kkkkk...',
  'kwkkrwkkhhhhhk..',
  'kwkrkwkhhhhhhhk.',
  'kwrkkwkhvkvkvhk.',
  'krWWWWkhssssshk.',
  'kkknkkkksskssk..',
  '..knk..kSsssSk..',
  '..knkkkttttttk..',
  '..kssTttttttTTk.',
  '..kssTTtwwttTsk.',
  '..knkkTtttttksk.',
  '...k.kTTTTTTkk..',
];

const BACK: Drawing = [
  'kkkkkkk.........',
  'kWWWWWk.kkkkk...',
  'kWWnWWkkhhhhhk..',
  'kWWnWWkhhhhhhhk.',
  'kWWnWWkhhhhhhhk.',
  'kWWnWWkhhhhhhhk.',
  'kkknkkkkhhhhhk..',
  '..knk..kSSSSSk..',
  '..knkkkttttttk..',
  '..kssTttttttTTk.',
  '..kssTTtttttTsk.',
  '..knkkTtttttksk.',
  '...k.kTTTTTTkk..',
];

/** The placard drags on the ground, and the head hangs. */
const SLUMPED: Drawing = [
  '................',
  '................',
  '........kkkkk...',
  '.......khhhhhk..',
  '......khhhhhhhk.',
  '......khhhvvhhk.',
  '......khsskksk..',
  '.......kSssssk..',
  '......kttSSSk...',
  'kkkk.kTtttttk...',
  'kwwrkkTTttttk...',
  'kwrwnnssttttk...',
  'krWWkkTTTTTTk...',
];

const LEGS: readonly Drawing[] = [
  ['......kddkddk...', '......kDdkDdk...', '......kwwkwwwk..'],
  ['.....kdddkdddk..', '....kwDdk.kDdkk.', '.....kwwk.kwwwk.'],
  ['......kdddddk...', '.......kDddk....', '.......kwwwwk...'],
];

/** A red bandana, dark glasses and a purple jacket. */
const HARDCORE = { h: palette.r, v: palette.k, t: 0x75508f, T: 0x46305c };

const walking = (body: Drawing): Drawing[] => LEGS.map((legs) => [...body, ...legs]);
const hardcore = (body: Drawing): SpriteArt => ({ art: walking(body), palette: HARDCORE });

/** Both kinds in each pose. Frame 0 stands, and frames 1 and 2 walk. */
export const protesterSprites = {
  regularSide: walking(SIDE),
  regularFront: walking(FRONT),
  regularBack: walking(BACK),
  regularShouting: walking(SHOUTING),
  regularSlumped: walking(SLUMPED),
  hardcoreSide: hardcore(SIDE),
  hardcoreFront: hardcore(FRONT),
  hardcoreBack: hardcore(BACK),
  hardcoreShouting: hardcore(SHOUTING),
  hardcoreSlumped: hardcore(SLUMPED),
};
