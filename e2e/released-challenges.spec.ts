import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from './support/player.fixture.ts';

test.use({ backend: 'canvas', reducedMotion: 'reduce', viewport: { width: 720, height: 480 } });

const GAMES = new URL('../games/', import.meta.url);

for (const id of readdirSync(GAMES)) {
  const folder = new URL(`${id}/fixtures/`, GAMES);
  for (const file of readdirSync(folder).filter((name) => name.endsWith('.challenge'))) {
    test(`the released link ${file} of ${id} opens with its score`, async ({ page, player }) => {
      const { link, score } = JSON.parse(readFileSync(new URL(file, folder), 'utf8'));
      await page.goto(new URL(link).hash);
      await expect(player.dialog).toContainText(`: ${score}.Checked by replay`);
    });
  }
}
