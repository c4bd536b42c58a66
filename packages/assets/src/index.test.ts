import { fileURLToPath } from 'node:url';
import { build, defaultClientConditions } from 'vite';
import { expect, it } from 'vitest';

it("bundles for a browser with nothing of Node's, and each format in chunks of its own", async () => {
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'silent',
    resolve: { conditions: ['@tickloom/source', ...defaultClientConditions] },
    build: { write: false, lib: { entry: fileURLToPath(new URL('index.ts', import.meta.url)), formats: ['es'] } },
  });
  const loadedWith = (chunk) => [
    ...chunk.moduleIds,
    ...output.filter(({ fileName }) => chunk.imports.includes(fileName)).flatMap(loadedWith),
  ];
  const formatsOf = (module) => {
    const ids = loadedWith(output.find(({ moduleIds }) => moduleIds.some((id) => id.endsWith(module)))).join();
    return ['tiled/read-map', 'parse-xml', 'fzstd', 'ldtk/', 'aseprite/parse'].filter((part) => ids.includes(part));
  };
  expect(formatsOf('src/read-levels.ts')).toEqual([]);
  expect(formatsOf('tiled/read-tiled.ts')).toEqual(['tiled/read-map']);
  expect(formatsOf('ldtk/read-project.ts')).toEqual(['ldtk/']);
  expect(output.flatMap(({ moduleIds }) => moduleIds).join()).not.toContain('browser-external');
});
