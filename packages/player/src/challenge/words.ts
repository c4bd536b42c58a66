import type { Player } from '../player/player.ts';
import { englishChallenges } from '../words/english-challenges.ts';
import type { Language } from '../words/words.ts';

export type ChallengeWords = Language & typeof englishChallenges;

/** A player's words, with English for those of challenges that its view leaves out. */
export function wordsOf({ words }: Player): ChallengeWords {
  return { ...englishChallenges, ...words };
}
