#!/usr/bin/env node
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import sirv from 'sirv';

const SITE = fileURLToPath(new URL('../dist', import.meta.url));
const HOST = '127.0.0.1';
/** A browser keeps saves by address, so the default never moves to another port by itself. */
const DEFAULT_PORT = '8425';
const HIGHEST_PORT = 65_535;

const USAGE = `Usage: tickloom-launcher [--port <number>]

Serves Tickloom's games to this computer alone.

  --port <number>  from 1 to ${HIGHEST_PORT}, or 0 for any free one (default ${DEFAULT_PORT})
  -h, --help       show this text`;

/** @param {string} text */
function readPort(text) {
  if (/^\d+$/.test(text) && Number(text) <= HIGHEST_PORT) return Number(text);
  throw new Error(`--port must be a whole number from 0 to ${HIGHEST_PORT}, not "${text}".`);
}

/** @param {number} port */
async function serve(port) {
  if (!existsSync(SITE)) throw new Error('The launcher is not built yet. Run "npm run build" first.');
  // `dev` looks each file up afresh and has browsers check back, so an upgrade shows at once.
  const server = createServer(sirv(SITE, { dev: true, etag: true })).listen(port, HOST);
  await once(server, 'listening').catch((/** @type {NodeJS.ErrnoException} */ error) => {
    const cause = error.code === 'EADDRINUSE' ? 'is already in use' : `cannot be opened (${error.message})`;
    throw new Error(`Port ${port} ${cause}. Choose another with --port.`);
  });
  const { port: opened } = /** @type {import('node:net').AddressInfo} */ (server.address());
  console.log(`Tickloom is at http://${HOST}:${opened}/ (Ctrl+C stops it)`);
}

try {
  const { values } = parseArgs({
    options: { port: { type: 'string', default: DEFAULT_PORT }, help: { type: 'boolean', short: 'h' } },
  });
  if (values.help) console.log(USAGE);
  else await serve(readPort(values.port));
} catch (error) {
  console.error(`tickloom-launcher: ${error instanceof Error ? error.message : error}`);
  process.exitCode = 2;
}
