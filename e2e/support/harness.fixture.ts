import { join } from 'node:path';

let built: Promise<Map<string, Buffer>> | undefined;

async function buildHarness() {
  const { build, defaultClientConditions } = await import('vite');
  const { output } = await build({
    root: join(import.meta.dirname, '../harness'),
    base: './',
    configFile: false,
    logLevel: 'error',
    resolve: { tsconfigPaths: true, conditions: ['@tickloom/source', ...defaultClientConditions] },
    build: { write: false, minify: false },
  });
  return new Map(output.map(({ fileName, code, source }) => [fileName, Buffer.from(code ?? source)]));
}

const TYPES = { html: 'text/html', js: 'text/javascript', css: 'text/css' };

/** Goes to the page in e2e/harness, which is built on first use. */
export async function loadHarness(page, query = '') {
  built ??= buildHarness();
  const files = await built;
  await page.route('**/harness/**', (route) => {
    const name = new URL(route.request().url()).pathname.replace(/.*\/harness\//, '');
    // A sandboxed frame has no origin, and fetches scripts as from another.
    const headers = { 'access-control-allow-origin': '*' };
    return route.fulfill({ headers, body: files.get(name), contentType: TYPES[name.split('.').at(-1)] });
  });
  await page.goto(`harness/index.html${query}`);
}

/** Goes there, and waits for its start screens. */
export async function openHarness(page, query = '') {
  await loadHarness(page, query);
  await page.locator('.tl-player[data-screen=start]').first().waitFor();
}

/** Starts the harness's one game. */
export async function playYard(player, query = '') {
  await openHarness(player.page, query);
  await player.button('Play').click();
  await player.shows('play');
}
