import { once } from 'node:events';
import { createServer } from 'node:http';
import { test as base, expect } from './support/player.fixture.ts';

const test = base.extend({
  /** A host with the launcher at its root and a blog beside it. `release` puts up a new version of the launcher. */
  host: async ({ baseURL }, use) => {
    let version = 1;
    const edits = {
      '/index.html': (text) => text.replace('<html', `<html data-version="${version}"`),
      '/sw.js': (text) => text.replace(/(index\.html["`],revision:["`])/, `$1${version}`),
    };
    const server = createServer(async ({ url }, response) => {
      const { pathname } = new URL(url, baseURL);
      if (pathname === '/blog/')
        return void response.writeHead(200, { 'content-type': 'text/html' }).end('<h1>Blog</h1>');
      const file = await fetch(new URL(pathname, baseURL));
      const edit = edits[pathname === '/' ? '/index.html' : pathname];
      const body = edit ? edit(await file.text()) : Buffer.from(await file.arrayBuffer());
      response.writeHead(file.status, { 'content-type': file.headers.get('content-type') }).end(body);
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const stop = () => server.close().closeAllConnections();
    await use({ address: `http://127.0.0.1:${server.address().port}/`, release: () => version++, stop });
    stop();
  },
});

test.use({
  serviceWorkers: 'allow',
  backend: 'canvas',
  reducedMotion: 'reduce',
  viewport: { width: 640, height: 400 },
});

async function install(page, host) {
  await page.goto(`${host.address}#/play/flatulans?seed=7`);
  await expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe('activated');
}

test('the service worker answers for the launcher, and not for its neighbours', async ({ page, player, host }) => {
  await install(page, host);
  await page.goto(`${host.address}blog/`);
  await expect(page.getByRole('heading')).toHaveText('Blog');
  host.stop();
  await page.goto(`${host.address}?ref=news#/play/flatulans`);
  await player.shows('start');
});

test('a new version is offered when no game is running, and one click takes it', async ({ page, player, host }) => {
  await install(page, host);
  await expect(player.button('Update')).toHaveCount(0);
  await player.press('Enter');
  await player.shows('play');
  host.release();
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await expect
    .poll(() => page.evaluate(async () => (await navigator.serviceWorker.ready).waiting?.state))
    .toBe('installed');
  await expect(player.button('Update')).toHaveCount(0);

  await page.reload();
  await player.shows('start');
  await expect(player.button('Update')).toBeVisible();
  await page.goto(`${host.address}#/`);
  await expect(page.locator('html')).toHaveAttribute('data-version', '1');
  await player.button('Update').click();
  await expect(page.locator('html')).toHaveAttribute('data-version', '2');
  await expect(player.button('Update')).toHaveCount(0);
});
