import { once } from 'node:events';
import { createServer } from 'node:http';
import { gzipSync } from 'node:zlib';
import { GAMES } from './support/games.fixture.ts';
import { test as base, expect } from './support/player.fixture.ts';

const SUB_PATH = '/some/where/';
const POLICY =
  "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self' data:; connect-src 'self'; " +
  "manifest-src 'self'; worker-src 'self'; base-uri 'none'; form-action 'none'";

const test = base.extend({
  /** A strict static host with the launcher under a sub-path. It holds back the files that `withheld` matches. */
  host: async ({ baseURL }, use) => {
    const host = { sent: [], withheld: undefined };
    const server = createServer(async ({ url }, response) => {
      if (host.withheld?.test(url)) return;
      if (!url.startsWith(SUB_PATH)) return void response.writeHead(404).end();
      const file = await fetch(new URL(url.slice(SUB_PATH.length), baseURL));
      const body = gzipSync(await file.arrayBuffer());
      host.sent.push(body.length);
      const headers = { 'content-type': file.headers.get('content-type'), 'content-encoding': 'gzip' };
      response.writeHead(file.status, { ...headers, 'content-security-policy': POLICY }).end(body);
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    host.address = `http://127.0.0.1:${server.address().port}${SUB_PATH}`;
    host.kilobytes = () => host.sent.reduce((sum, bytes) => sum + bytes, 0) / 1000;
    host.stop = () => server.close().closeAllConnections();
    await use(host);
    host.stop();
  },
});

test.use({ reducedMotion: 'reduce', viewport: { width: 480, height: 360 } });

test.describe('with its service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  test('the site installs from a sub-path under a strict policy, and every game plays offline', async ({
    page,
    context,
    player,
    host,
  }) => {
    test.slow();
    const faults = [];
    context.on('request', (request) => request.url().startsWith(host.address) || faults.push(request.url()));
    await page.exposeFunction('violated', (what) => faults.push(what));
    await page.addInitScript(() =>
      addEventListener('securitypolicyviolation', (event) =>
        window.violated(`${event.violatedDirective} ${event.blockedURI}`),
      ),
    );
    await page.goto(host.address);
    await expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe('activated');
    const { url, errors, data } = await (await context.newCDPSession(page)).send('Page.getAppManifest');
    const { start_url, display, icons } = JSON.parse(data);
    expect([errors, new URL(start_url, url).href, display]).toEqual([[], host.address, 'standalone']);
    expect(icons.map(({ sizes }) => sizes)).toEqual(['192x192', '512x512']);

    host.stop();
    await page.reload();
    await expect(page.locator('.preview[data-ready=true]')).toHaveCount(GAMES.length);
    for (const { id } of GAMES) {
      await page.goto(`${host.address}#/play/${id}?seed=7`);
      await expect(page).not.toHaveTitle('Tickloom');
      await player.button('Play').click();
      await player.press('ArrowLeft');
      await player.display.untilPlayer(({ tick }) => tick !== '0');
      await player.menu('Inspector');
      await expect(player.button('Close the inspector')).toBeVisible();
      await page.goto(`${host.address}#/nowhere`);
    }
    expect(faults).toEqual([]);
  });
});

test.describe('download budgets', () => {
  test('the gallery shows within 60 kB', async ({ page, host }) => {
    // The entry is the only script that gets through.
    host.withheld = /assets\/(?!index-).*\.(js|css)$/;
    await page.goto(host.address, { waitUntil: 'domcontentloaded' });
    await expect(page.locator('.card h2 a')).toHaveCount(GAMES.length);
    console.log(`The gallery: ${host.kilobytes()} kB`);
    expect(host.kilobytes()).toBeLessThanOrEqual(60);
  });

  for (const { id } of GAMES) {
    test(`${id} is playable within 250 kB`, async ({ page, player, host }) => {
      await page.goto(`${host.address}#/play/${id}?seed=7`);
      await player.button('Play').click();
      await player.press('ArrowLeft');
      await player.display.untilPlayer(({ tick }) => tick !== '0');
      console.log(`${id}: ${host.kilobytes()} kB`);
      expect(host.kilobytes()).toBeLessThanOrEqual(250);
    });
  }
});

test.describe('a chunk that fails to load', () => {
  test.use({ backend: 'canvas' });

  test('offers a retry that opens the game', async ({ page, player }) => {
    await page.route(/assets\/view-/, (route) => route.abort());
    await page.goto('#/play/flatulans?seed=7');
    await expect(page.getByRole('alert')).toContainText('Flatulans could not be loaded');
    await page.unrouteAll();
    await player.button('Retry').click();
    await player.shows('start');
  });

  test('leaves a game playable without the pages behind its menus, and offers a retry', async ({ page, player }) => {
    await page.route(/assets\/behind-menus-/, (route) => route.abort());
    await player.play('flatulans?seed=7');
    await player.press('Space');
    await player.menu('Timeline');
    await expect(player.dialog).toContainText('could not be loaded');
    await player.menu('Options');
    await expect(player.dialog).toContainText('could not be loaded');
    await page.unrouteAll();
    await player.button('Retry').click();
    await player.button('Continue').click();
    await player.standsAt(1);
    await player.menu('Options');
    await expect(page.getByLabel('Volume')).toBeVisible();
  });

  test('offers a retry for the inspector that keeps the game', async ({ page, player }) => {
    await page.route(/assets\/inspector-/, (route) => route.abort());
    await player.play('flatulans?seed=7');
    await player.press('Space');
    await player.menu('Inspector');
    await expect(page.getByText('could not be loaded')).toBeVisible();
    await page.unrouteAll();
    await player.button('Retry').click();
    await player.button('Continue').click();
    await player.shows('play');
    await player.menu('Inspector');
    await expect(page.getByRole('region', { name: 'Inspector' })).toContainText('tick 1');
  });
});
