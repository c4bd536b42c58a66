import type { Art } from '../atlas/bake-atlas.ts';

const knight = ['...rr...', '..ssss..', '..sfkf..', '..sfff.w', '.bbbbbfw', '.fbybb..', '..bbbb..'];
const slime = [
  ['........', '........', '...cc...', '..cwcc..', '.cccccc.', '.ckcckc.', '.cccccc.', '..CCCC..'],
  ['........', '........', '........', '..cccc..', '.cwcccc.', 'cckcckcc', 'cccccccc', '.CCCCCC.'],
];
const sheet = ['..cccc..', '.cccccc.', 'ccwwcwwc', 'ccwkcwkc', 'cccccccc', 'cccccccc', 'cccccccc'];
const ghost = [
  [...sheet, 'c.cc.cc.'],
  [...sheet, '.cc.cc.c'],
];

/** The stories' art, for tiles of 8 pixels. */
export const art = {
  palette: {
    k: '#14121f',
    w: '#f4f1e8',
    s: '#aab4c8',
    f: '#f2c29b',
    r: '#e5484d',
    b: '#4a72e0',
    y: '#ffd75e',
    Y: '#d9962b',
    c: '#6fe0c8',
    C: '#35a394',
    g: '#2f5d3e',
    G: '#3b7049',
    p: '#e89ac0',
    d: '#244832',
    m: '#6b7389',
    M: '#4a5066',
    n: '#30344a',
    l: '#8f98b0',
  },
  sprites: {
    knight: [
      [...knight, '..k..k..'],
      [...knight, '...kk...'],
    ],
    slime,
    redSlime: { art: slime, palette: { c: '#ff8f70', C: '#c2533f' } },
    ghost,
    redGhost: { art: ghost, palette: { c: '#ff5c5c' } },
    pinkGhost: { art: ghost, palette: { c: '#ff9ee0' } },
    goldGhost: { art: ghost, palette: { c: '#ffb84d' } },
    coin: [
      ['........', '..yyyy..', '.yywyyY.', '.ywyyyY.', '.yyyyyY.', '.yyyyYY.', '..YYYY..', '........'],
      ['........', '...yy...', '..ywyY..', '..ywyY..', '..yyyY..', '..yyyY..', '...YY...', '........'],
      ['........', '...yY...', '...wY...', '...wY...', '...yY...', '...yY...', '...yY...', '........'],
    ],
    grass: [
      ['gggggggg', 'gggggggg', 'ggGggggg', 'gggggggg', 'gggggggg', 'ggggggGg', 'gggggggg', 'gggggggg'],
      ['gggggggg', 'gggggGgg', 'gggGgGgg', 'ggggGggg', 'gggggggg', 'gGgggggg', 'gggggggg', 'gggggggg'],
      ['gggggggg', 'gggggggg', 'gggggggg', 'ggggggdg', 'gGgGgggg', 'ggGggggg', 'gggggggg', 'gggggggg'],
    ],
    flower: ['.p.', 'pyp', '.p.', '.G.'],
    shade: ['dddddddd', 'dddddddd', 'd.d.d.d.', '........', '........', '........', '........', '........'],
    wallTop: ['mmmmmmmm', 'mmmmmlmm', 'mMmmmmmm', 'mmmmmmmm', 'mmmmmmmm', 'mmlmmmMm', 'mmmmmmmm', 'mmmmmmmm'],
    wallFace: ['mmmmmmmm', 'mmmmmmmm', 'llllllll', 'MMMnMMMM', 'MMMnMMMM', 'nnnnnnnn', 'MMMMMMnM', 'MMMMMMnM'],
  },
} satisfies Art;
