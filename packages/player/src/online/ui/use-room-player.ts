import type { PagePlayer } from '../../page/page-player.ts';
import { usePlayer } from '../../ui/use-player.ts';
import { englishOnline } from '../../words/english-online.ts';
import type { Language } from '../../words/words.ts';

/** A player whose words include those of a room. */
export interface RoomPlayer extends PagePlayer {
  readonly words: Language & typeof englishOnline;
}

/** The player's language holds all that the view translates, so English fills in only the rest. */
export function useRoomPlayer(): RoomPlayer {
  const player = usePlayer();
  return { ...player, words: { ...englishOnline, ...player.words } };
}
