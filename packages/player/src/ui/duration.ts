import type { Game } from '@tickloom/core';

/** A number of ticks as people count them: minutes and seconds, or turns. */
export function formatTicks({ clock }: Game, ticks: number): string {
  if (clock === 'turns') return `turn ${ticks}`;
  const seconds = Math.floor(ticks / clock);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}
