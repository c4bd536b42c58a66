import { readdirSync, readFileSync } from 'node:fs';
import diggerman from '@tickloom/diggerman';
import arcade from '@tickloom/example-arcade';
import platformer from '@tickloom/example-platformer';
import rpg from '@tickloom/example-rpg';
import versus from '@tickloom/example-versus';
import flatulans from '@tickloom/flatulans';
import pacman from '@tickloom/pacman';
import worldOfEcn from '@tickloom/world-of-ecn';
import zombieHouse from '@tickloom/zombie-house';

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

/** A template's folder is copied into every new game, so its fixtures are kept in this package. */
export const TEMPLATES = Object.entries({ arcade, platformer, rpg, versus }).map(([name, game]) =>
  shelf(name, game, `../fixtures/${name}/`),
);
