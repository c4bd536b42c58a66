// Writes the trace of each recording that has none. Vite loads the games, since the templates import their maps.
import { existsSync, writeFileSync } from 'node:fs';
import { createServer } from 'vite';

const server = await createServer({
  configFile: '../../examples/vite.config.ts',
  server: { middlewareMode: true, ws: false },
});
const { openRun, readRecording } = await server.ssrLoadModule('@tickloom/core');
const { GAMES, TEMPLATES } = await server.ssrLoadModule('/src/shelves.fixture.ts');
const { writeTrace } = await server.ssrLoadModule('/src/trace.fixture.ts');

for (const { game, folder, read, list } of [...GAMES, ...TEMPLATES]) {
  // A save shares the trace of the whole game that it was made in.
  for (const name of list('.tickloom').filter((name) => !name.includes('.'))) {
    const file = new URL(`${name}.trace`, folder);
    if (existsSync(file)) continue;
    writeFileSync(file, writeTrace(openRun(game, readRecording(read(`${name}.tickloom`)))));
    console.log(`Wrote ${file.pathname}`);
  }
}
await server.close();
process.exit();
