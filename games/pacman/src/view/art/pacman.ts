import { type Drawing, plot } from '@tickloom/renderer';

const SIDE = 22;
const RADIUS = 10.6;
/** Half the angle of the mouth in each frame of a bite, in radians. */
const BITE = [0.06, 0.4, 0.78, 0.4];

/** What he wears on top: a miner's helmet with its lamp, and under it an eye. */
const HELMET = [
  '.......kkkkkk.........',
  '.....kkHHHhhhkkkk.....',
  '....kHHhhhhhhkwwLk....',
  '...kHhhhhhhhhkwLLk....',
  '..khhhhhhhjjjjkkk.....',
  '.kjjjjjkkkkkkk........',
  '..kkkkk..ww...........',
  '........wwk...........',
  '........wkk...........',
];

const CROSSED_EYE = [
  ...HELMET.slice(0, 6),
  '..kkkkk..k.k..........',
  '..........k...........',
  '.........k.k..........',
];

/** A shaded ball that faces right, with a wedge cut out. */
function ball(mouth: number, worn: Drawing): Drawing {
  const centre = (SIDE - 1) / 2;
  const isBody = (x: number, y: number): boolean =>
    Math.hypot(x - centre, y - centre) <= RADIUS && Math.abs(Math.atan2(y - centre - 2, x - centre + 2)) > mouth;

  function shade(x: number, y: number): string {
    if (!isBody(x, y)) return '.';
    if (!isBody(x - 1, y) || !isBody(x + 1, y) || !isBody(x, y - 1) || !isBody(x, y + 1)) return 'k';
    const fromLamp = Math.hypot(x - 13, y - 7);
    return fromLamp < 4.5 ? 'A' : fromLamp < 10.5 ? 'a' : 'b';
  }

  return plot(SIDE, SIDE, (x, y) => (worn[y]?.[x] ?? '.').replace('.', shade(x, y)));
}

export const chomping = (): Drawing[] => BITE.map((mouth) => ball(mouth, HELMET));
export const fallen = (): Drawing => ball(0.9, CROSSED_EYE);
