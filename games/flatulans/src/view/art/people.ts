import type { Drawing } from '@tickloom/renderer';

const PREACHER_HEAD = [
  '......kkkk......',
  '.....krrrrk.....',
  '....krrrrrrk....',
  '...krrRssssk....',
  '...krRsskskk....',
  '...krRssssssk...',
  '....kRwwSwwk....',
];

const PREACHER_ROBE = [
  '....krrwwwrk.kk.',
  '...krrrrwwrkkllk',
  '...krRrrrrrsslLk',
  '...krRyyyyRkkLk.',
  '...krRrrrrrk.k..',
  '..krrRrrrrrrk...',
];

const STANDING = ['..kRRRRRRRRRk...', '..zkkhhkkhhkzz..', '...zzkkzzkkzz...'];
const STRIDING = ['..kRRRRRRRRRk...', '..khhkkkkkkhhk..', '...kkzzzzzzkk...'];

export const preacher: readonly Drawing[] = [
  [...PREACHER_HEAD, ...PREACHER_ROBE, ...STANDING],
  [...PREACHER_HEAD, ...PREACHER_ROBE, ...STRIDING],
];

export const preaching: Drawing = [
  '......kkkk...kk.',
  '.....krrrrk.kllk',
  '.k..krrrrrrkklLk',
  'kskkrrRssssk.ksk',
  'krkkrRsskskk.krk',
  'krrkrRssssskkrrk',
  '.krrkRwwkkwkrrk.',
  '..krrrrwwwrrrk..',
  '...krrrrwwrrk...',
  '...krRrrrrrk....',
  '...krRyyyyRk....',
  '...krRrrrrrk....',
  '..krrRrrrrrrk...',
  ...STANDING,
];

export const fainted: Drawing = [
  ...Array.from({ length: 7 }, () => '................'),
  '..y..y..........',
  '.y.yy.y.........',
  '..kkkk.kkkkkk...',
  '.krsskkrryrrrk.k',
  'krrkswwrryrrrrkh',
  'krrsswwrryrrrRkh',
  'krRRSwRRRyRRRRkk',
  'zkkkkkkkkkkkkkz.',
  '.zzzzzzzzzzzzz..',
];

const FLATULAN_BODY = [
  '................',
  '......kkkk......',
  '.....khhhhk.....',
  '....khhggggk....',
  '....khgwkgwk....',
  '....kGggggggk...',
  '...kkGGgkkgk....',
  '..kttTGGGGtkk...',
  '.kttttttttttTk..',
  '.kgTtttttttttTk.',
  '.kGTtttggggttTk.',
  '..kTTtggGggtTTk.',
  '..khhhhhyyhhhk..',
];

export const flatulan: readonly Drawing[] = [
  [...FLATULAN_BODY, '...kTTTkkTTTk...', '..zzkhhkkhhhkz..', '...zzkkzzkkkz...'],
  [...FLATULAN_BODY, '..kTTTkkkkTTTk..', '.zkhhkzzzzkhhhk.', '..zkkzzzzzzkkk..'],
];

export const heart: Drawing = ['.kk.kk.', 'krrkrrk', 'krwrrrk', 'krrrrRk', '.krrRk.', '..kRk..', '...k...'];
