import { readdirSync, readFileSync } from 'node:fs';
import diggerman from '@tickloom/diggerman';
import flatulans from '@tickloom/flatulans';
import pacman from '@tickloom/pacman';
import worldOfEcn from '@tickloom/world-of-ecn';
import zombieHouse from '@tickloom/zombie-house';
import arcade from '../fixtures/arcade/rules/src/index.ts';
import platformer from '../fixtures/platformer/rules/src/index.ts';
import rpg from '../fixtures/rpg/rules/src/index.ts';
import versus from '../fixtures/versus/rules/src/index.ts';

function shelf(name, game, path) {
  const folder = new URL(path, import.meta.url);
  const read = (file) => readFileSync(new URL(file, folder), 'utf8');
  /** The names of the files that end so, without that ending. */
  const list = (ending) =>
    readdirSync(folder).flatMap((file) => (file.endsWith(ending) ? [file.slice(0, -ending.length)] : []));
  return { name, game, folder, read, list };
}

/** Each game with its folder of fixtures. */
export const GAMES = [diggerman, flatulans, pacman, worldOfEcn, zombieHouse].map((game) =>
  shelf(game.id, game, `../../../games/${game.id}/fixtures/`),
);

/**
 * A game that was made from a template has its own copy of the rules, and takes only Tickloom's updates. So the rules
 * here are the released ones, which are never edited, and not those in examples/.
 */
export const TEMPLATES = Object.entries({ arcade, platformer, rpg, versus }).map(([name, game]) =>
  shelf(name, game, `../fixtures/${name}/`),
);
