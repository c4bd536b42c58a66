import { join } from 'node:path';

const PAGE = '<!doctype html><meta charset="utf-8"><script type="module" src="./page.js"></script>';
const built = new Map();

async function buildModule(entry) {
  const { build, defaultClientConditions } = await import('vite');
  const input = join(import.meta.dirname, '../..', entry);
  const { output } = await build({
    configFile: false,
    logLevel: 'error',
    base: './',
    resolve: { conditions: ['@tickloom/source', ...defaultClientConditions] },
    build: { write: false, minify: false, rolldownOptions: { input, output: { entryFileNames: 'page.js' } } },
  });
  return new Map(output.map(({ fileName, code }) => [fileName, code]));
}

/** Goes to an empty page that runs one module, given by its path in the repository and built on first use. */
export async function openModulePage(page, entry) {
  if (!built.has(entry)) built.set(entry, buildModule(entry));
  const files = await built.get(entry);
  await page.route('**/module/**', (route) => {
    const name = new URL(route.request().url()).pathname.replace(/.*\/module\//, '');
    if (name === '') return route.fulfill({ body: PAGE, contentType: 'text/html' });
    return route.fulfill({
      status: files.has(name) ? 200 : 404,
      body: files.get(name),
      contentType: 'text/javascript',
    });
  });
  await page.goto('module/');
}
