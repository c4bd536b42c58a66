import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { startRelay } from '@tickloom/relay';
import { expect, onTestFinished, test, vi } from 'vitest';
import { hostRoom, joinRoom, type Room } from './index.ts';
import { tally } from './tally.fixture.ts';

const ROOMS = 12;
const portOf = ({ url }) => Number(new URL(url).port);

/** Runs the configuration that we ship, with only its ports changed. */
async function startNginx(relays) {
  const folder = mkdtempSync(join(tmpdir(), 'tickloom-nginx-'));
  const placeholder = await startRelay();
  await placeholder.close();
  const ports = {
    8426: portOf(placeholder),
    8431: portOf(relays[0]),
    8432: portOf(relays[1]),
    8433: portOf(relays[2]),
  };
  const site = readFileSync(new URL('../../relay/nginx.conf', import.meta.url), 'utf8').replace(
    /(?<=:)84\d\d/g,
    (port) => ports[port],
  );
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((kind) => `${kind}_temp_path temp;`);
  const main = 'daemon off; pid nginx.pid; worker_processes 2; worker_shutdown_timeout 1s; events {}';
  writeFileSync(join(folder, 'nginx.conf'), `${main} http { ${temporary.join(' ')}\n${site} }`);

  const env = { PATH: `${process.env.PATH}${delimiter}/usr/sbin` };
  const nginx = spawn('nginx', ['-p', folder, '-c', 'nginx.conf', '-e', 'error.log'], { env, stdio: 'inherit' });
  await once(nginx, 'spawn').catch(() =>
    Promise.reject(new Error('This test needs nginx, on the PATH or in /usr/sbin.')),
  );
  onTestFinished(async () => {
    if (nginx.kill()) await once(nginx, 'exit');
    rmSync(folder, { recursive: true });
  });
  const address = `http://127.0.0.1:${ports[8426]}`;
  await vi.waitFor(() => fetch(address), { timeout: 30_000 });
  return { address, reload: () => nginx.kill('SIGHUP') };
}

test('behind nginx, rooms outlive a relay that stops and comes back, and lose no confirmed tick or press', async () => {
  const relays = await Promise.all([0, 1, 2].map(() => startRelay({ trustProxy: true })));
  onTestFinished(async () => void (await Promise.all(relays.map((relay) => relay.close()))));
  const nginx = await startNginx(relays);
  const relay = `${nginx.address}/relay`;
  expect((await fetch(`${nginx.address}/metrics`)).status).toBe(404);

  const clients: Room[] = [];
  const presses = new Map<Room, number>();
  let isPressing = true;
  onTestFinished(() => clients.forEach((client) => void client.close()));
  async function until(condition: (client: Room) => unknown) {
    while (!clients.every(condition)) {
      await sleep(16);
      for (const client of clients) {
        expect(client.state.failure ?? client.state.desync).toBeUndefined();
        client.update({ input: () => press(client) });
      }
    }
  }
  function press(client: Room) {
    if (!isPressing || (client.match?.simulation.tick ?? 0) % 7 !== 0) return [];
    presses.set(client, (presses.get(client) ?? 0) + 1);
    return ['add'];
  }
  const tickOf = (client: Room) => client.match?.run.lastTick ?? 0;
  async function playOn(ticks: number) {
    const goal = Math.max(...clients.map(tickOf)) + ticks;
    await until((client) => client.state.connection === 'open' && tickOf(client) > goal);
  }

  const hosts = Array.from({ length: ROOMS }, () => hostRoom(tally, { relay }));
  clients.push(...hosts);
  await until(({ state }) => state.connection === 'open');
  clients.push(...hosts.map(({ code }) => joinRoom(tally, { relay, code })));
  await until(({ state }) => state.members.length === 2);
  for (const host of hosts) host.start(0);
  await playOn(90);

  const counts = relays.map((each) => each.stats().rooms);
  expect(counts.reduce((sum, count) => sum + count)).toBe(ROOMS);
  const busiest = counts.indexOf(Math.max(...counts));
  const before = clients.map(({ match }) => ({ match, tick: match?.run.lastTick, hash: match?.run.simulation.hash() }));
  await relays[busiest].close();
  await playOn(90);
  expect(relays.reduce((sum, each, at) => sum + (at === busiest ? 0 : each.stats().rooms), 0)).toBe(ROOMS);

  relays[busiest] = await startRelay({ trustProxy: true, port: portOf(relays[busiest]) });
  nginx.reload();
  await until(() => relays[busiest].stats().connections === 2 * counts[busiest]);
  await playOn(30);
  isPressing = false;
  await until(
    (client) =>
      client.match?.run.simulation.stats()[hosts.includes(client) ? 'first' : 'second'] === presses.get(client),
  );
  await playOn(10);

  const end = Math.min(...clients.map(tickOf));
  const hashAt = ({ match }: Room, tick: number) => {
    match?.run.seek(tick);
    return match?.run.simulation.hash();
  };
  clients.forEach((client, at) => {
    expect(client.match).toBe(before[at].match);
    expect(hashAt(client, before[at].tick)).toBe(before[at].hash);
    expect(hashAt(client, end)).toBe(hashAt(hosts[at % ROOMS], end));
  });
});
