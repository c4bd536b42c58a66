import { expect, it } from 'vitest';
import { HERO, javaSave, ONE_OF_EACH } from '../java-save/save.fixture.ts';
import { importer } from './importer.ts';

const read = (text) => importer.read(new TextEncoder().encode(text), {});

it('says whose save it is, and shows where he stands', async () => {
  const { summary, warnings, preview } = await read(`\uFEFF${ONE_OF_EACH.replace('Ada', 'Zoé')}`);
  expect(summary).toBe('Zoé, a Guerrier with 34 life, at 1, 1 in a world of 12 x 3. Wolves: 1.');
  expect(warnings).toEqual([]);
  expect([...preview.data.slice(13 * 4, 14 * 4)]).toEqual([255, 255, 255, 255]);
});

it('warns of a game that is lost, or that cannot be won', async () => {
  const { warnings } = await read(javaSave(HERO.replace('34', '-1')));
  expect(warnings).toEqual([expect.stringContaining('already lost'), expect.stringContaining('no wolf')]);
});

it('says first that a wrong file is no save, but not of a save with a bad line', async () => {
  await expect(read('Dear diary')).rejects.toThrow(/^This file is not a World of ECN save\. Line 1: /);
  await expect(read(javaSave(HERO, 'Dragon 1 2'))).rejects.toThrow(/^Line 5: /);
});
