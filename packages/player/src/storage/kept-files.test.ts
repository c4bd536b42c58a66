import { expect, test } from 'vitest';
import { plant, useFreshStorage } from './browser.fixture.ts';
import { Database } from './database.ts';
import { KeptFiles } from './kept-files.ts';

useFreshStorage();

const filesOf = (game = 'maze') => new KeptFiles(new Database(), game);
const keep = (name: string, byte: number, switches = {}) =>
  filesOf().keep({ name, bytes: Uint8Array.of(byte), switches });
const listed = async (game?: string) => (await filesOf(game).list()).map(({ name, bytes }) => `${name}=${bytes}`);

test('another file of the same name gets a number, and the same file is kept once', async () => {
  for (const byte of [1, 2, 1, 3, 2]) await keep('map.png', byte);
  expect(await listed()).toEqual(['map.png=1', 'map.png (2)=2', 'map.png (3)=3']);
});

test('a file keeps the switches that it was last played with', async () => {
  await keep('map.png', 1, { mirror: false });
  await keep('map.png', 1, { mirror: true });
  expect(await filesOf().list()).toMatchObject([{ switches: { mirror: true } }]);
});

test('files belong to one game, and are removed one by one', async () => {
  await keep('a/../b', 1);
  await keep('c', 2);
  await filesOf().remove('a/../b');
  expect([await listed(), await listed('maz')]).toEqual([['c=2'], []]);
});

test('a damaged file does not hide the others', async () => {
  await keep('sound', 1);
  await plant({ 'file/maze/broken': { name: 'broken', bytes: 'none' } });
  expect(await listed()).toEqual(['sound=1']);
});
