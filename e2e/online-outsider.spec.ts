import { fileURLToPath } from 'node:url';
import { createServer } from 'vite';
import { test as base, expect } from './support/online.fixture.ts';

const inRepository = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));

const test = base.extend({
  /** The address of the versus template's `npm start`, which has a relay built in. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads what a fixture needs from this pattern.
  template: async ({}, use) => {
    const server = await createServer({
      root: inRepository('examples/versus'),
      configFile: inRepository('examples/vite.config.ts'),
      server: { host: '127.0.0.1', port: 0 },
      logLevel: 'error',
    });
    await server.listen();
    await use(server.resolvedUrls.local[0]);
    await server.close();
  },
});

test.use({ viewport: { width: 480, height: 360 } });

test('a game with a title screen of its own plays online through a bare mountGame', async ({ template, arrive }) => {
  const ann = await arrive(template);
  await expect(ann.button('Two players')).toBeVisible();
  const link = await ann.host('Ann');
  await expect(ann.button('Two players')).toBeHidden();
  await ann.button('Settings').click();
  await ann.page.getByLabel('Rounds to win').fill('1');
  await ann.button('Back').click();

  const bo = await arrive(link);
  await bo.callThemselves('Bo');
  await expect(ann.seats).toContainText(['Ann', 'Bo']);
  await ann.button('Start').click();
  await bo.shows('play');
  // Offline this key is the first player's. Here it slides Bo's own penguin into the sea.
  await bo.page.keyboard.down('KeyD');
  for (const { dialog } of [ann, bo]) await expect(dialog).toContainText('Red rules the floe, 1 to 0');

  await ann.button('Leave the room').click();
  await expect(ann.button('Two players')).toBeVisible();
  await expect(bo.button('Rematch')).toBeVisible();
});
