import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build, createServer } from 'vite';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { relay } from './vite.ts';

const root = mkdtempSync(join(tmpdir(), 'tickloom-relay-'));
writeFileSync(join(root, 'index.html'), '<html><head></head><body></body></html>');
afterAll(() => rmSync(root, { recursive: true }));

const site = { root, configFile: false, logLevel: 'silent' };

test('the development server has a relay for its own pages alone', async () => {
  const server = await createServer({ ...site, plugins: [relay()], server: { host: '127.0.0.1', port: 0 } });
  onTestFinished(() => server.close());
  const [address] = (await server.listen()).resolvedUrls.local;
  const page = await (await fetch(address)).text();
  expect(page).toContain('<meta name="tickloom-relay" content="/relay">');
  expect(page).not.toContain('tickloom-address');

  async function answerTo(origin) {
    const socket = new WebSocket(`${address}relay/nonsense`, { origin });
    return JSON.parse((await once(socket, 'message'))[0]).code;
  }
  expect(await answerTo(new URL(address).origin)).toBe('unknown-room');
  expect(await answerTo('https://other.example')).toBe('forbidden');
});

test('a build names the relay that it is given, or none', async () => {
  const pageOf = async (options) =>
    (await build({ ...site, plugins: [relay(options)], build: { write: false } })).output[0].source;
  expect(await pageOf({ url: 'wss://relay.example/relay' })).toContain('content="wss://relay.example/relay"');
  expect(await pageOf()).not.toContain('tickloom-relay');
  expect(() => relay({ url: 'relay.example' })).toThrow('starts with wss://');
});
