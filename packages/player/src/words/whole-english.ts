import { english as offline } from './english.ts';
import { englishOnline } from './english-online.ts';
import type { Words } from './words.ts';

/** What the player says unless a view's `words` replace it. */
export const english: Words = { ...offline, ...englishOnline };
