import { beforeEach, expect, test, vi } from 'vitest';
import { openTab } from '../player/tab.fixture.ts';
import { useFreshStorage } from '../storage/browser.fixture.ts';
import { chooseLanguage } from './choose-language.ts';

useFreshStorage();
beforeEach(() => void vi.stubGlobal('history', { replaceState: vi.fn() }));

const LANGUAGES = { en: { name: 'English' }, fr: { name: 'Français' }, 'fr-CA': { name: 'Québécois' } };

function visit(query, ...languages) {
  vi.stubGlobal('location', { href: `https://games.example/${query}`, search: query, reload: vi.fn() });
  navigator.languages = languages;
  return chooseLanguage(LANGUAGES);
}

test.each([
  ['', ['de', 'fr-BE', 'en'], 'Français'],
  ['', ['fr-ca'], 'Québécois'],
  ['', ['de'], 'English'],
  ['?lang=en', ['fr'], 'English'],
  ['?lang=constructor', ['fr'], 'Français'],
])('the address %j in a browser that prefers %j gives %s', (query, languages, name) => {
  expect(visit(query, ...languages).language.name).toBe(name);
});

test('a language that is chosen in the menu holds on later visits, even after Defaults', async () => {
  const { entries } = visit('', 'en');
  expect(entries.map(({ label }) => label)).toEqual(['Français', 'Québécois']);
  entries[0].choose();
  expect(location.reload).toHaveBeenCalled();
  (await openTab()).choices.resetOptions();
  expect(visit('', 'en').language.name).toBe('Français');
});
