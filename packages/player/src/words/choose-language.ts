import { InputError } from '@tickloom/core';
import { openPreferences } from '../storage/preferences.ts';
import type { OwnEntry } from '../view/shell.ts';

/** What `chooseLanguage` has chosen. */
export interface LanguageChoice<Language> {
  readonly language: Language;
  /** For a shell's `menu`: one entry for each other language. It remembers that one, and reloads the page in it. */
  readonly entries: readonly OwnEntry[];
}

/**
 * Picks one of a game's languages, which are given by BCP 47 tag, each with its `name` in the language itself. It is the
 * one that the address names, as in `?lang=fr`, or that the user last chose, or that the browser prefers, or the first.
 */
export function chooseLanguage<Language extends { readonly name: string }>(
  languages: Readonly<Record<string, Language>>,
): LanguageChoice<Language> {
  const tags = Object.keys(languages);
  if (tags.length === 0) throw new InputError('chooseLanguage needs at least one language.');
  const wishes = [new URLSearchParams(location.search).get('lang') ?? '', openPreferences().read().language];
  const [chosen = tags[0]] = [...wishes, ...navigator.languages].flatMap((wish) => [
    ...tags.filter((tag) => tag.toLowerCase() === wish.toLowerCase()),
    ...tags.filter((tag) => baseOf(tag) === baseOf(wish)),
  ]);
  const others = tags.filter((tag) => tag !== chosen);
  return {
    language: languages[chosen],
    entries: others.map((tag) => ({ label: languages[tag].name, choose: () => switchTo(tag) })),
  };
}

function baseOf(tag: string): string {
  return tag.toLowerCase().split('-')[0];
}

/** The game saves itself as the page reloads. The address carries the choice where storage is blocked. */
function switchTo(language: string): void {
  openPreferences().update(() => ({ language }));
  const url = new URL(location.href);
  url.searchParams.set('lang', language);
  history.replaceState(history.state, '', url);
  location.reload();
}
