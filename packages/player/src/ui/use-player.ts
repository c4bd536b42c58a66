import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { PagePlayer } from '../page/page-player.ts';

export const PlayerContext = createContext<PagePlayer | undefined>(undefined);

/** The player that a component belongs to. Components read its signals and call its commands. */
export function usePlayer(): PagePlayer {
  const player = useContext(PlayerContext);
  if (!player) throw new Error('This component must be rendered inside a player.');
  return player;
}
