import type { Game } from '@tickloom/core';
import { GAMES } from '../games.ts';

/** The most players that a game's settings allow. */
export function mostPlayers({ settings }: Game): number {
  const { players } = settings.fields;
  return players?.kind === 'integer' ? players.max : 1;
}

/** The cases of real-time games that seat at least so many. */
export function casesFor(players: number): string[] {
  return Object.keys(GAMES).filter(
    (name) => GAMES[name].game.clock !== 'turns' && mostPlayers(GAMES[name].game) >= players,
  );
}
