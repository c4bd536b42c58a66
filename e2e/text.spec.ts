import { join } from 'node:path';
import { expect } from '@playwright/test';
import { countGraphicsMemory, onBothBackends, test } from './support/easel.fixture.ts';

const FONT = join(
  import.meta.dirname,
  '../packages/player/node_modules/@fontsource/jersey-10/files/jersey-10-latin-400-normal.woff2',
);

/** Runs in the page, where `write` then gives the picture of a text, and the box round its white pixels. */
async function prepareWriting() {
  const { stage, rows } = await easel({ map: [200, 100] });
  let written = {};
  stage.add(renderer.marksLayer((pen) => pen.text(written.text, { x: 99.5, y: 49.5 }, written.lettering)));
  window.write = (text, lettering) => {
    written = { text, lettering };
    const all = rows();
    const inked = all.filter((row) => row.includes('#'));
    const left = Math.min(...inked.map((row) => row.indexOf('#')));
    const right = Math.max(...inked.map((row) => row.lastIndexOf('#'))) + 1;
    const [top, bottom] = [all.indexOf(inked[0]), all.lastIndexOf(inked.at(-1)) + 1];
    const picture = all.slice(top, bottom).map((row) => row.slice(left, right).replaceAll('?', '.'));
    return { left, right, top, bottom, picture };
  };
}

const writer = async (page) => {
  await page.evaluate(prepareWriting);
  return (text, lettering) => page.evaluate((given) => write(...given), [text, lettering]);
};

onBothBackends(() => {
  test('the pixel font has small letters and accents, however they are encoded', async ({ page }) => {
    const write = await writer(page);
    const { picture } = await write('Éçü');
    expect(picture).toEqual([
      '..#........',
      '.#.........',
      '........#.#',
      '###........',
      '#....##.#.#',
      '##..#...#.#',
      '#...#...#.#',
      '###..##..##',
      '.....#.....',
      '....##.....',
    ]);
    expect((await write('Éçü'.normalize('NFD'))).picture).toEqual(picture);
  });

  test('other scripts are drawn in their own letters, in both cases', async ({ page }) => {
    const write = await writer(page);
    // Boxes or question marks would be alike for texts of one length.
    const texts = ['???', 'αβγ', 'ΑΒΓ', 'где', 'ГДЕ', '日本語', 'ひらが', '한국어', 'باب', 'نور', 'שלם'];
    const pictures = new Set();
    for (const text of texts) {
      const { picture } = await write(text, { size: 24, bold: true });
      expect(picture.length, text).toBeGreaterThan(8);
      pictures.add(picture.join());
    }
    expect(pictures.size).toBe(texts.length);

    const widthOf = async (text) => (await write(text, { size: 24 })).picture[0].length;
    expect(await widthOf('ببب'), 'Arabic letters join').toBeLessThan(0.8 * (await widthOf('ب\u200cب\u200cب')));
    const { picture } = await write('שלם█', { size: 24 });
    expect(
      picture.every((row) => row[1] === '#'),
      'what closes a Hebrew line is on its left',
    ).toBe(true);
  });

  test('text wraps and aligns, in the pixel font and in one of the game’s choice', async ({ page }) => {
    const write = await writer(page);
    const corner = { align: 'left', verticalAlign: 'top' };
    expect(await write('HH HH', corner)).toMatchObject({ left: 101, right: 119, top: 50, bottom: 55 });
    expect(await write('HH HH', { ...corner, wrap: 12 })).toMatchObject({ left: 101, right: 108, top: 50, bottom: 64 });
    expect(await write('H\nHH', { align: 'right', verticalAlign: 'bottom' })).toMatchObject({ right: 99, bottom: 50 });

    const serif = { ...corner, font: 'serif', bold: true, size: 20 };
    const [one, wrapped] = [await write('HH', serif), await write('HH HH', { ...serif, wrap: 70 })];
    expect(Math.abs(one.bottom - one.top - 20)).toBeLessThanOrEqual(2);
    expect(wrapped.right).toBe(one.right);
    expect(wrapped.bottom).toBeGreaterThan(one.bottom + 20);
    expect((await write('HH', { ...serif, font: 'monospace' })).picture).not.toEqual(one.picture);
    await expect(write('H', { font: 'Pixel 8' })).rejects.toThrow('A name with digits needs quotes');
  });
});

test('text that keeps changing does not fill the memory', async ({ page }) => {
  await page.evaluate(countGraphicsMemory);
  await page.evaluate(prepareWriting);
  const held = await page.evaluate(() =>
    Array.from({ length: 100 }, (_, score) => write(`Счёт ${score}`) && heldByWebGl()),
  );
  expect(held.at(-1)).toBe(held[75]);
});

test('text is set again when its web font arrives', async ({ page }) => {
  const write = await writer(page);
  const lettering = { font: 'Late, serif', size: 24, bold: true };
  await page.route('**/late.woff2', (route) => route.fulfill({ path: FONT }));
  const before = await write('Hello', lettering);
  await page.evaluate(async () => {
    const arrived = new Promise((resolve) => document.fonts.addEventListener('loadingdone', resolve));
    document.fonts.add(new FontFace('Late', 'url(./late.woff2)', { weight: 'bold' }));
    document.fonts.load('bold 10px Late');
    await arrived;
  });
  expect((await write('Hello', lettering)).picture).not.toEqual(before.picture);
});
