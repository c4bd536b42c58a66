import { readFile } from 'node:fs/promises';

const RUNTIME = ['@tickloom/core', '@tickloom/grid', '@tickloom/player', '@tickloom/renderer', 'pixi.js'];
const TOOLS = ['@tickloom/cli', '@tickloom/testing', 'typescript', 'vite', 'vitest'];

/** The packages of Tickloom itself that a new game needs. */
export const TICKLOOM_PACKAGES: readonly string[] = [...RUNTIME, ...TOOLS].filter((name) =>
  name.startsWith('@tickloom/'),
);

interface OwnPackageJson {
  readonly version: string;
  readonly engines: Readonly<Record<string, string>>;
  readonly devDependencies: Readonly<Record<string, string>>;
}

/**
 * The text of a new game's package.json. It asks for the versions that the template is tested with, except where
 * `sources` says where to get a package.
 */
export async function packageJson(name: string, sources: ReadonlyMap<string, string>): Promise<string> {
  const own: OwnPackageJson = JSON.parse(await readFile(new URL('../package.json', import.meta.url), 'utf8'));
  const rangeOf = (dependency: string): string =>
    TICKLOOM_PACKAGES.includes(dependency) ? `^${own.version}` : own.devDependencies[dependency];
  const wanted = (names: readonly string[]): Record<string, string> =>
    Object.fromEntries(names.map((dependency) => [dependency, sources.get(dependency) ?? rangeOf(dependency)]));

  const contents = {
    name,
    version: '0.0.0',
    private: true,
    type: 'module',
    engines: own.engines,
    exports: { '.': './src/index.ts', './view': './src/view/index.ts', './manifest': './src/manifest.ts' },
    scripts: {
      start: 'vite',
      dev: 'vite',
      test: 'vitest run',
      build: 'tsc && vite build',
      preview: 'vite preview',
    },
    dependencies: wanted(RUNTIME),
    devDependencies: wanted(TOOLS),
  };
  return `${JSON.stringify(contents, undefined, 2)}\n`;
}
