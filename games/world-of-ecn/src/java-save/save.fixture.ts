export const HERO = 'rrier 1 1 Ada 8 34 14 9 75 55 2 0 0 0 10 ';

/** The text of a save whose stale grid is 12 x 3, so that the player is on line 4. */
export function javaSave(...lines) {
  return [...Array(3).fill(`-1 ${'0 '.repeat(10)}9 `), ...lines, ''].join('\n');
}

export const ONE_OF_EACH = javaSave(
  HERO,
  'Fleche 2 4 100 0 0 0',
  'Epee 3 6 40 0 1 0',
  'PotionSoin 4 5 100 0 2 0',
  'PotionSoin 4 5 100 1 1 1',
  'Epinard 7 10 3 0 3 0',
  'NuageToxique 1 25 -1 0 11 0',
  'Archer 5 null 12 91 11 1 61 51 1 5 2',
  'Guerrier  6 Jeanne 13 92 12 2 62 52 2 6 2',
  'Paysan  7 null 0 93 13 3 63 53 3 7 2',
  'Lapin 8 94 14 4 64 54 4 8 2',
  'Loup 9 3 6 95 5 65 55 1 9 2',
);
