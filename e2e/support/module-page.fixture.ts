import { extname, join } from 'node:path';

const HEAD = '<!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width">';
const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css' };
const built = new Map();

async function buildPage(entry) {
  const { build, defaultClientConditions } = await import('vite');
  const input = join(import.meta.dirname, '../..', entry);
  const { output } = await build({
    configFile: false,
    logLevel: 'error',
    base: './',
    resolve: { tsconfigPaths: true, conditions: ['@tickloom/source', ...defaultClientConditions] },
    build: { write: false, minify: false, rolldownOptions: { input, output: { entryFileNames: 'page.js' } } },
  });
  const files = new Map(output.map(({ fileName, code, source }) => [fileName, Buffer.from(code ?? source)]));
  const sheets = [...files.keys()].filter((name) => name.endsWith('.css'));
  const links = sheets.map((name) => `<link rel="stylesheet" href="${name}">`).join('');
  return files.set('index.html', `${HEAD}${links}<script type="module" src="./page.js"></script>`);
}

/** Goes to an empty page that runs one module, given by its path in the repository and built on first use. */
export async function openModulePage(page, entry) {
  if (!built.has(entry)) built.set(entry, buildPage(entry));
  const files = await built.get(entry);
  await page.route('**/module/**', (route) => {
    const name = new URL(route.request().url()).pathname.replace(/.*\/module\//, '');
    const status = files.has(name) ? 200 : 404;
    return route.fulfill({ status, body: files.get(name), contentType: TYPES[extname(name)] });
  });
  await page.goto('module/index.html');
}
