import { chooseLanguage, english as playerEnglish, french as playerFrench } from '@tickloom/player';
import { english } from '../words/english.ts';
import { french } from '../words/french.ts';

/** Each language has its name in the language itself, the game's words, and those of the player's menus. */
export const { language, entries: languageEntries } = chooseLanguage({
  en: { name: 'English', words: english, player: playerEnglish },
  fr: { name: 'Français', words: french, player: playerFrench },
});
