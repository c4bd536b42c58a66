import type { Game } from '@tickloom/core';
import type { Language } from '../words/words.ts';

/** A number of ticks as a bare figure: minutes and seconds, or a count of turns. */
export function formatTicks({ clock }: Game, ticks: number, words: Language): string {
  if (clock === 'turns') return words.number(ticks);
  const seconds = Math.floor(ticks / clock);
  return `${words.number(Math.floor(seconds / 60))}:${words.number(seconds % 60).padStart(2, words.number(0))}`;
}

/** How far into a game a tick is: "1:05" or "turn 12". */
export function formatMoment(game: Game, tick: number, words: Language): string {
  const figure = formatTicks(game, tick, words);
  return game.clock === 'turns' ? words.turn(figure) : figure;
}
