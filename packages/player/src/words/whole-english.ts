import { english as offline } from './english.ts';
import { englishChallenges } from './english-challenges.ts';
import { englishOnline } from './english-online.ts';
import { englishPages } from './english-pages.ts';
import type { Words } from './words.ts';

/** What the player says unless a view's `words` replace it. */
export const english: Words = { ...offline, ...englishPages, ...englishOnline, ...englishChallenges };
