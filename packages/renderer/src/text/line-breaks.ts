/** Scripts that put no spaces between words. */
const UNSPACED = /[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;
/** What a line does not start with, even after a space, as French has one before `!` and `»`. */
const CLOSING = /^[\s\p{Pe}\p{Pf}.,!?:;…、。，！？：；]/u;
const OPENING = /[\p{Ps}«]\s*$/u;
const RIGHT_TO_LEFT = /^\P{L}*[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}\p{sc=Adlam}]/u;

/** The direction of a text, which is that of its first letter. */
export function directionOf(text: string): 'ltr' | 'rtl' {
  return RIGHT_TO_LEFT.test(text) ? 'rtl' : 'ltr';
}

/** Breaks a paragraph into lines that each `fit`: between words, or else between the letters of a word that is too long. */
export function wrapLines(paragraph: string, fits: (line: string) => boolean): string[] {
  if (fits(paragraph)) return [paragraph];
  const lines = [''];
  for (const word of unbreakableRuns(paragraph)) {
    const parts = fits(word.trimEnd()) ? [word] : segments(word, 'grapheme');
    for (const part of parts) {
      const line = lines[lines.length - 1];
      if (line === '' || part.trim() === '' || fits((line + part).trimEnd())) lines[lines.length - 1] += part;
      else lines.push(part);
    }
  }
  return lines.map((line) => line.trimEnd());
}

/** Words, each with its punctuation and the spaces after it. */
function unbreakableRuns(paragraph: string): string[] {
  const runs: string[] = [];
  for (const segment of segments(paragraph, 'word')) {
    const last = runs.at(-1);
    if (last === undefined || canBreakBetween(last, segment)) runs.push(segment);
    else runs[runs.length - 1] += segment;
  }
  return runs;
}

function canBreakBetween(before: string, after: string): boolean {
  if (CLOSING.test(after) || OPENING.test(before)) return false;
  return /([ \t\u200b—]|\p{L}-)$/u.test(before) || UNSPACED.test(before.slice(-2) + after);
}

function segments(text: string, granularity: 'word' | 'grapheme'): string[] {
  return Array.from(new Intl.Segmenter(undefined, { granularity }).segment(text), ({ segment }) => segment);
}
