import {
  type OwnEntry,
  type Words as PlayerWords,
  english as playerEnglish,
  french as playerFrench,
} from '@tickloom/player';
import { english, type Words } from '../words/english.ts';
import { french } from '../words/french.ts';

interface Language {
  /** In the language itself. */
  readonly name: string;
  readonly words: Words;
  /** For the menus. */
  readonly player: PlayerWords;
}

const LANGUAGES: readonly Language[] = [
  { name: 'English', words: english, player: playerEnglish },
  { name: 'Français', words: french, player: playerFrench },
];

/** The one that the address names, as in `?lang=fr`, or else the browser's favourite. */
export function chosenLanguage(): Language {
  const tags = [new URLSearchParams(location.search).get('lang'), ...navigator.languages];
  const [language = LANGUAGES[0]] = tags.flatMap((tag) =>
    LANGUAGES.filter(({ player }) => player.lang === tag?.split('-')[0]),
  );
  return language;
}

/** A menu entry for each other language. The game saves itself as the page reloads, and opens in any of them. */
export function languageEntries(current: Language): OwnEntry[] {
  return LANGUAGES.filter((language) => language !== current).map(({ name, player }) => ({
    label: name,
    choose(): void {
      const query = new URLSearchParams(location.search);
      query.set('lang', player.lang);
      location.search = query.toString();
    },
  }));
}
