import { walk } from './frames.ts';

const WOLF = {
  front: [
    '................',
    '...kk......kk...',
    '...kfk....kfk...',
    '...kfpkkkkpfk...',
    '...kffFFFFffk...',
    '..kfffffffffFk..',
    '..kfrrffffrrFk..',
    '.kffffWwwWfffFk.',
    '..kkffwkkwffkk..',
    '...kFfwwwwfFk...',
    '...kFkwRRwkFk...',
    '...kFfkkkkfFk...',
    '...kFfWwwWfFk...',
  ],
  back: [
    '................',
    '...kk......kk...',
    '...kFk....kFk...',
    '...kfFkkkkFfk...',
    '...kffFFFFffk...',
    '..kffffFFfffFk..',
    '..kffffFFfffFk..',
    '...kfffFFffFk...',
    '...kffFkkFfFk...',
    '...kffkwwkfFk...',
    '...kffkffkfFk...',
    '...kFfkffkfFk...',
    '...kFFkFFkFFk...',
  ],
  side: [
    '................',
    '................',
    '.........k..k...',
    '........kfkkfk..',
    '........kfpffk..',
    'kk......kffffkk.',
    'kwk.kkkkFffrrfkk',
    'kffkFFFFFfffffwk',
    '.kfFFffFFfffwwwk',
    '..kFffffffWkwkwk',
    '..kffffffWwWkkk.',
    '..kFffWWWWwFk...',
    '..kFfkkkkkfFk...',
  ],
};
const PAWS = [
  ['...kffkookffk...', '..okwwkookwwko..', '...okkooookko...'],
  ['...kffkookwwk...', '..okwwkoookkoo..', '...okkooooooo...'],
  ['...kwwkookffk...', '..ookkoookwwko..', '...oooooookko...'],
] as const;
const SIDE_PAWS = [
  ['..kfFk...kfFk...', '.okwWkoookwWko..', '..okkoooookko...'],
  ['.kfFk.....kfFk..', 'kwWkoooooookwWk.', '.kkooooooooookk.'],
  ['...kfFk.kfFk....', '..ookwWkwWkooo..', '...ookkokkooo...'],
] as const;

const RABBIT = {
  front: [
    '................',
    '................',
    '................',
    '.....kk..kk.....',
    '....kwpkkpwk....',
    '....kwpkkpwk....',
    '....kwpkkpwk....',
    '....kwwwwwWk....',
    '...kwwwwwwwWk...',
    '...kwkwwwwkWk...',
    '...kwwwppwwWk...',
    '....kWwwwwWk....',
    '...kwwwwwwWWk...',
  ],
  back: [
    '................',
    '................',
    '................',
    '.....kk..kk.....',
    '....kwWkkwWk....',
    '....kwWkkwWk....',
    '....kwWkkwWk....',
    '....kwwwwwWk....',
    '....kwwwwwWk....',
    '...kwwwwwwWWk...',
    '...kwwwWWwwWk...',
    '...kwwWwwWWWk...',
    '...kWwWwwWWWk...',
  ],
  side: [
    '................',
    '................',
    '................',
    '.......kk.kk....',
    '......kwpkwWk...',
    '......kwpkwWk...',
    '.......kwpwWk...',
    '.......kwwwwwk..',
    '....kkkkwwwkwwk.',
    '...kwwwwwwwwwpk.',
    '.kkwwwwwWwwwwk..',
    'kwwkwwwwwWWkk...',
    '.kkWwWwwwwWk....',
  ],
};
const FEET = [
  ['..okwwkWWkwwko..', '...okkokkokko...', '................'],
  ['...kwwkkkkwwk...', '....kk....kk....', '.....oooooo.....'],
  ['....kwwkkwwk....', '.....kk..kk.....', '.....oooooo.....'],
] as const;
const SIDE_FEET = [
  ['..okWwwwkwwko...', '...okkkkokko....', '................'],
  ['.kwwWkkkkkwwk...', '..kkk.....kk....', '....ooooooo.....'],
  ['....kWwwwwk.....', '.....kkkkk......', '....ooooooo.....'],
] as const;

export const animals = {
  wolf: [...walk(WOLF.front, PAWS), ...walk(WOLF.back, PAWS), ...walk(WOLF.side, SIDE_PAWS)],
  rabbit: [...walk(RABBIT.front, FEET), ...walk(RABBIT.back, FEET), ...walk(RABBIT.side, SIDE_FEET)],
};
