import { checkOnline, type OnlineReport } from '@tickloom/testing';
import { GAMES } from '../games.ts';
import { mostPlayers } from './shared-games.ts';

const FIVE = [...new Set(Object.values(GAMES).map(({ game }) => game))];

/** Plays one match of the soak. Seeds take the games in turn, then 2 to 4 players, then random input and bots. */
export function soakMatch(seed: number): OnlineReport {
  const game = FIVE[seed % FIVE.length];
  const round = Math.floor(seed / FIVE.length);
  const players = Math.min(2 + (round % 3), mostPlayers(game));
  const input = round % 2 === 0 ? 'random' : 'bot';
  return checkOnline(game, { seeds: [seed], input, settings: players > 1 ? { players } : {} });
}
