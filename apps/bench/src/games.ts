import type { Game } from '@tickloom/core';
import diggerman from '@tickloom/diggerman';
import flatulans from '@tickloom/flatulans';
import pacman from '@tickloom/pacman';
import worldOfEcn from '@tickloom/world-of-ecn';
import zombieHouse from '@tickloom/zombie-house';

/** The case with the most entities and tiles. */
export const LARGEST = 'zombie-house level-5';

/** Each of our games at its defaults, and the largest, by the name of its case. */
export const GAMES: Readonly<Record<string, { readonly game: Game; readonly preset?: string }>> = {
  flatulans: { game: flatulans },
  pacman: { game: pacman },
  diggerman: { game: diggerman },
  'world-of-ecn': { game: worldOfEcn },
  'zombie-house': { game: zombieHouse },
  [LARGEST]: { game: zombieHouse, preset: 'level-5' },
};
