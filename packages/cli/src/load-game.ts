import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join, resolve as resolvePath, sep } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { type Game, InputError, messageOf } from '@tickloom/core';
import { resolve } from 'import-meta-resolve';

/** Imports the default export of a package, given its folder or the name that it is installed under. */
export async function loadGame(where: string): Promise<Game> {
  const entry = await findEntry(where);
  const loaded: { default?: unknown } = await importEntry(entry).catch((error) => {
    throw new InputError(`The game "${where}" could not be loaded. Has it been built? ${messageOf(error)}`);
  });
  if (isGame(loaded.default)) return loaded.default;
  throw new InputError(`"${where}" is not a game: its default export must come from defineGame.`);
}

/** Node 20 cannot run TypeScript, so a game that exports its source is loaded by the Vite that it is built with. */
async function importEntry(entry: string): Promise<{ default?: unknown }> {
  if (!entry.endsWith('.ts')) return import(entry);
  const { runnerImport } = await import(resolve('vite', entry));
  return (await runnerImport(fileURLToPath(entry))).module;
}

async function findEntry(where: string): Promise<string> {
  const manifestFile = join(resolvePath(where), 'package.json');
  if (existsSync(manifestFile)) {
    const { name, exports, main = 'index.js' } = JSON.parse(await readFile(manifestFile, 'utf8'));
    const folder = pathToFileURL(manifestFile);
    // A package with `exports` can import itself by name.
    return exports ? resolve(name, folder.href) : new URL(main, folder).href;
  }
  try {
    if (!/^[./\\]/.test(where)) return resolve(where, pathToFileURL(process.cwd() + sep).href);
  } catch {
    // It is no installed package either.
  }
  throw new InputError(
    `There is no game "${where}": it is neither an installed package nor a folder with a package.json.`,
  );
}

function isGame(value: unknown): value is Game {
  return typeof value === 'object' && value !== null && 'systems' in value && 'actions' in value;
}
