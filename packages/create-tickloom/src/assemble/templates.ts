import { cp, readFile, rm, writeFile } from 'node:fs/promises';
import { join, relative } from 'node:path';
import { MANUAL, PACKAGE_DRAFT, TEMPLATES } from '../templates.ts';
import { gamePackage } from './game-package.ts';
import { assembleManual } from './manual.ts';
import { REPOSITORY } from './repository.ts';

const SHARED = join(REPOSITORY, 'packages/create-tickloom/template');
/** What an example has only for its life in the repository. `scripts` make its art. */
const WORKSPACE_ONLY = [
  '.turbo',
  'dist',
  'node_modules',
  'package.json',
  'screenshot.png',
  'scripts',
  'tsconfig.json',
  'turbo.json',
];

/**
 * Writes each template as a whole game, in a folder of its name: the shared files, and its example's over them. The
 * manual goes beside them, so that the package holds it once.
 */
export async function assembleTemplates(destination: string): Promise<void> {
  await rm(destination, { recursive: true, force: true });
  await assembleManual(join(destination, MANUAL));
  for (const template of Object.keys(TEMPLATES)) {
    const example = join(REPOSITORY, 'examples', template);
    const game = join(destination, template);
    await cp(SHARED, game, { recursive: true });
    await cp(example, game, { recursive: true, filter: (path) => !WORKSPACE_ONLY.includes(relative(example, path)) });

    const readmes = await Promise.all([example, SHARED].map((folder) => readFile(join(folder, 'README.md'), 'utf8')));
    await writeFile(join(game, 'README.md'), readmes.join('\n'));
    await writeFile(join(game, PACKAGE_DRAFT), JSON.stringify(gamePackage(example)));
  }
}
