import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'vite';
import { expect, it, onTestFinished } from 'vitest';
import { tickloom } from './index.ts';

it('names the relay in a build', async () => {
  const root = await mkdtemp(join(tmpdir(), 'tickloom-vite-'));
  onTestFinished(() => rm(root, { recursive: true }));
  await writeFile(join(root, 'index.html'), '<html><head></head></html>');
  const plugins = [tickloom({ relay: { url: 'wss://relay.example' } })];
  await build({ root, configFile: false, logLevel: 'silent', plugins });
  expect(await readFile(join(root, 'dist/index.html'), 'utf8')).toContain('content="wss://relay.example"');
});
