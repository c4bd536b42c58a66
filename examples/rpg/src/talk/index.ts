import { type Dialogue, defineDialogue } from '@tickloom/core';
import { english, type Words } from '../words/english.ts';
import { lists } from './lists.ts';
import { people } from './people.ts';
import { things } from './things.ts';
import type { PictureName, TopicName } from './topics.ts';

/** Every conversation and list, in one language. */
export function talkIn(words: Words): Dialogue<TopicName, PictureName> {
  return defineDialogue<TopicName, PictureName>({ ...people(words), ...things(words), ...lists(words) });
}

/** The rules always talk in English, so that a saved game opens in any language. The view shows a translation. */
export const talk = talkIn(english);
