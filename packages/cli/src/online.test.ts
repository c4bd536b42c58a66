import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { startRelay } from '@tickloom/relay';
import { afterAll, expect, it, vi } from 'vitest';
import { main } from './main.ts';

const game = fileURLToPath(new URL('counter-game', import.meta.url));
const folder = mkdtempSync(join(tmpdir(), 'tickloom-cli-'));
const relay = await startRelay();
afterAll(async () => {
  rmSync(folder, { recursive: true });
  await relay.close();
});

function tickloom(...args) {
  const [out, err] = [[], []];
  const exit = main(args, { log: (line) => out.push(line), error: (line) => err.push(line) });
  return { out, ended: exit.then((code) => ({ code, last: out.at(-1), err: err.join('\n') })) };
}

it('host and join end with the same line, and a recording that verifies', async () => {
  const file = join(folder, 'match.tickloom');
  const flags = ['--relay', relay.url, '--ticks', '25'];
  const host = tickloom('host', game, ...flags, '--seed', '7', '--set', 'players=2');
  const { room } = await vi.waitFor(() => JSON.parse(host.out[0]), { timeout: 60_000 });
  const guest = await tickloom('join', game, ...flags, '--room', room.toLowerCase(), '--out', file).ended;

  expect(guest).toEqual(await host.ended);
  expect(JSON.parse(guest.last)).toMatchObject({ game: 'counter', seed: 7, tick: 25, status: 'playing' });
  expect((await tickloom('verify', game, file).ended).code).toBe(0);
});

it('a host sends the commands of its bot', async () => {
  const siege = fileURLToPath(new URL('playtest/siege-game', import.meta.url));
  const { code, last } = await tickloom('host', siege, '--relay', relay.url).ended;
  expect([code, JSON.parse(last).status]).toEqual([0, 'won']);
});

it('a host reports a system that fails', async () => {
  const { code, err } = await tickloom('host', game, '--relay', relay.url, '--set', 'failAt=3').ended;
  expect({ code, err }).toEqual({ code: 1, err: 'The system "count" failed in tick 3: Lost count.' });
});

it.each([
  [['join', game, '--relay', relay.url, '--room', 'ABCD-2345'], 'There is no room with that code.'],
  [['join', game, '--relay', relay.url], '--room CODE'],
  [['host', game], '--relay URL'],
  [['host', game, '--relay', 'relay'], 'starts with ws://'],
  [['host', game, '--relay', relay.url, '--set', 'players=3'], '"players" must be'],
])('refuses %j', async (args, message) => {
  expect(await tickloom(...args).ended).toMatchObject({ code: 2, err: expect.stringContaining(message) });
});
