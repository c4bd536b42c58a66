import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { unzipSync } from 'fflate';
import { afterEach, beforeEach, expect, it } from 'vitest';
import { main } from '../main.ts';

const PAGE = '<script src="./assets/game.js"></script><link href="//example.com/a.css"><a href="/">Home</a>';
const SITE = { 'index.html': PAGE, 'licenses.txt': 'MIT' };

const home = process.cwd();
let root = '';
beforeEach(() => {
  root = mkdtempSync(join(tmpdir(), 'tickloom-zip-'));
  process.chdir(root);
});
afterEach(() => {
  process.chdir(home);
  rmSync(root, { recursive: true });
});

/** A number stands for an empty file of that many bytes, which takes no room on the disk. */
async function zip(files, out = 'my game.zip') {
  for (const [path, contents] of Object.entries(files)) {
    const file = join(root, 'dist', path);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, typeof contents === 'number' ? '' : contents);
    if (typeof contents === 'number') truncateSync(file, contents);
  }
  let said = '';
  const say = (line) => (said += line);
  const code = await main(['zip', join(root, 'dist'), '--out', join(root, out)], { log: say, error: say });
  return { code, said, file: join(root, out) };
}

it('packs a site with its page at the top, byte for byte, and without the litter of a desktop', async () => {
  const files = { ...SITE, 'assets/été 蛍.png': Buffer.from([0, 255, 13, 10]) };
  const { code, said, file } = await zip({ ...files, 'assets/.DS_Store': '', 'Thumbs.db': '' });
  expect([code, said]).toEqual([0, expect.stringContaining(`Wrote ${file}: 3 files, 1 kB.`)]);
  // This folder holds no game.
  expect(said).toContain('No release was kept');
  const packed = Object.entries(files).map(([path, contents]) => [path, new Uint8Array(Buffer.from(contents))]);
  expect(unzipSync(new Uint8Array(readFileSync(file)))).toEqual(Object.fromEntries(packed));
});

const many = (count, bytes) => Object.fromEntries(Array.from({ length: count }, (_, at) => [`${at}.ogg`, bytes]));

it.each([
  ['Build the game first', {}],
  ['no index.html at its top', { 'game/index.html': PAGE }],
  ['set build.license', { 'index.html': PAGE }],
  ['loads "/assets/a.js"', { ...SITE, 'index.html': '<script type="module" src="/assets/a.js"></script>' }],
  ['1001 files', { ...SITE, ...many(999, 0) }],
  ['longer than the 240 characters', { ...SITE, [`${'a'.repeat(120)}/${'b'.repeat(120)}`]: '' }],
  ['"0.ogg" is over the 200 MB', { ...SITE, ...many(1, 200_000_001) }],
  ['over the 500 MB', { ...SITE, ...many(3, 170_000_000) }],
])('writes nothing for a site that would not play, and says: %s', async (problem, files) => {
  const { code, said, file } = await zip(files);
  expect([code, said, existsSync(file)]).toEqual([2, expect.stringContaining(problem), false]);
});

it.each([
  ['dist/game.zip', 'would be inside the site'],
  ['nowhere/game.zip', 'could not be written'],
])('explains why it cannot write %s', async (out, problem) => {
  expect(await zip(SITE, out)).toMatchObject({ code: 2, said: expect.stringContaining(problem) });
});
