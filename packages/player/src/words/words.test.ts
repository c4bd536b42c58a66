import { expect, test } from 'vitest';
import { bearing } from '../view/bearing.ts';
import { english } from './english.ts';
import { french } from './french.ts';
import { languageOf } from './words.ts';

test('English stands in for what a catalogue leaves out', () => {
  expect(languageOf({ play: 'Fight!', back: undefined })).toMatchObject({ play: 'Fight!', back: english.back });
});

test('the direction follows the language’s script, unless it is given', () => {
  const catalogues = [{ lang: 'fr' }, { lang: 'ar' }, { lang: 'he-IL' }, { lang: 'az-Arab' }, { direction: 'rtl' }];
  expect(catalogues.map((words) => languageOf(words).direction)).toEqual(['ltr', 'rtl', 'rtl', 'rtl', 'rtl']);
});

test('French has its own numbers, lists and plurals', () => {
  const { number, either } = languageOf(french);
  expect([number(1.5), either(['A', 'B'])]).toEqual(['1,5', 'A ou B']);
  expect(bearing({ x: 0, y: 0 }, { x: -1, y: 2 }, french)).toBe('1 case à gauche et 2 cases en bas');
});
