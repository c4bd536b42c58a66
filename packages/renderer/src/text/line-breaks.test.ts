import fc from 'fast-check';
import { expect, it } from 'vitest';
import { directionOf, wrapLines } from './line-breaks.ts';

const wrap = (text, longest) => wrapLines(text, (line) => [...line].length <= longest);

it.each([
  ['between words', 'The quick brown fox', 10, ['The quick', 'brown fox']],
  ['after a hyphen, but not a minus', 'well-worn -12', 6, ['well-', 'worn', '-12']],
  ['inside a word only if it is too long', 'a fantastical', 6, ['a fant', 'astica', 'l']],
  ['never before the punctuation of French', 'Il dit « oui » vite !', 8, ['Il dit', '« oui »', 'vite !']],
  ['never at a no-break space', 'pay 10\u00a0€', 6, ['pay', '10\u00a0€']],
  ['between Japanese words, keeping their stops', '今日は晴れ。明日は雨。', 5, ['今日は', '晴れ。明日', 'は雨。']],
  ['never inside an emoji', '👩‍🚀👩‍🚀', 2, ['👩‍🚀', '👩‍🚀']],
])('a line breaks %s', (_, text, longest, lines) => {
  expect(wrap(text, longest)).toEqual(lines);
});

it('every line fits, and nothing but spaces is lost', () => {
  const texts = fc.string({ unit: fc.constantFrom(...'ab  -!(語。'), maxLength: 40 });
  fc.assert(
    fc.property(texts, fc.integer({ min: 1, max: 12 }), (text, longest) => {
      const lines = wrap(text, longest);
      expect(lines.filter((line) => line.length > longest)).toEqual([]);
      expect(lines.join('').replaceAll(' ', '')).toBe(text.replaceAll(' ', ''));
    }),
    { seed: 1 },
  );
});

it('a text runs the way of its first letter', () => {
  expect(['12 שלום ok', 'ok سلام', '42'].map(directionOf)).toEqual(['rtl', 'ltr', 'ltr']);
});
