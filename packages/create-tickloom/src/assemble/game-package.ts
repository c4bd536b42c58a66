import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type GamePackage, isTickloom, type Ranges } from '../game-package.ts';
import { REPOSITORY } from './repository.ts';

interface WorkspacePackage extends Partial<GamePackage> {
  readonly peerDependencies?: Ranges;
  readonly peerDependenciesMeta?: Readonly<Record<string, { readonly optional?: boolean }>>;
}

const read = (folder: string): WorkspacePackage => JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));

/**
 * The package.json of a game made from an example. It has the example's dependencies, and for tools the
 * devDependencies of the example and the scaffolder, all at the versions that they are tested with.
 */
export function gamePackage(example: string): GamePackage {
  const scaffolder = read(join(REPOSITORY, 'packages/create-tickloom'));
  const game = read(example);
  const dependencies = withTickloomNeeds({ ...game.dependencies });
  const tools = withTickloomNeeds({ ...scaffolder.devDependencies, ...game.devDependencies });
  const published = (ranges: [string, string][]): Ranges =>
    Object.fromEntries(
      ranges.sort().map(([name, range]) => [name, isTickloom(name) ? `^${scaffolder.version}` : range]),
    );

  return {
    name: 'my-game',
    version: '0.0.0',
    private: true,
    type: 'module',
    engines: { ...scaffolder.engines },
    exports: { '.': './src/index.ts', './view': './src/view/index.ts', './manifest': './src/manifest.ts' },
    scripts: {
      start: 'vite',
      dev: 'vite',
      test: 'vitest run',
      playtest: 'tickloom playtest .',
      build: 'tsc && vite build',
      preview: 'vite preview',
      release: 'npm run build && tickloom release',
      zip: 'npm run build && tickloom zip dist',
    },
    dependencies: published([...dependencies]),
    devDependencies: published([...tools].filter(([name]) => !dependencies.has(name))),
  };
}

/** Adds the packages of Tickloom that these need in turn, as a game installed from tarballs must name every one. */
function withTickloomNeeds(ranges: Ranges): Map<string, string> {
  const all = new Map(Object.entries(ranges));
  for (const name of all.keys()) {
    if (!isTickloom(name)) continue;
    const needs = read(join(REPOSITORY, name.replace('@tickloom', 'packages')));
    for (const [need, range] of Object.entries({ ...needs.dependencies, ...needs.peerDependencies })) {
      if (isTickloom(need) && !needs.peerDependenciesMeta?.[need]?.optional) all.set(need, range);
    }
  }
  return all;
}
