import { fork } from 'node:child_process';
import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { startRelay } from '@tickloom/relay';
import { type WebSocket, WebSocketServer } from 'ws';
import { liveMegabytes } from '../../harness/memory.ts';
import type { Settings, Suite, Trial } from '../../harness/suite.ts';
import { speedup } from '../../harness/targets.ts';

const ROOMS = 100;
const SECONDS = { full: { warmUp: 3, timed: 6 }, quick: { warmUp: 1, timed: 1 } };

/** The server's processor time for each second of a room of four. One core holds a million divided by it. */
export const suite: Suite = {
  title: 'The cost of a room to the relay',
  metrics: { 'processor time': 'µs/s', memory: 'kB' },
  cases: () => [`${ROOMS} rooms`],
  contenders: {
    async tickloom(_, settings): Promise<Trial> {
      const relay = await startRelay({ limits: { roomsPerAddress: ROOMS, connectionsPerAddress: 4 * ROOMS } });
      const trial = await measure(Number(new URL(relay.url).port), settings, () => {
        const { connections, refusals } = relay.stats();
        if (connections < 4 * ROOMS) throw new Error(`The relay turned players away: ${JSON.stringify(refusals)}`);
      });
      await relay.close();
      return trial;
    },
    async 'bare ws'(_, settings): Promise<Trial> {
      const server = await startForwarder();
      const trial = await measure((server.address() as AddressInfo).port, settings);
      server.close();
      return trial;
    },
  },
  targets: [speedup({ metric: 'processor time', atLeast: 1 / 1.5 })],
};

/** Reads nothing. It sends inputs to the whole room, drops hashes and echoes the rest. */
async function startForwarder(): Promise<WebSocketServer> {
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  const rooms = new Map<string | undefined, WebSocket[]>();
  server.on('connection', (socket, { url }) => {
    const room = rooms.get(url) ?? [];
    rooms.set(url, room);
    room.push(socket);
    socket.on('message', (data) => {
      const text = data.toString();
      if (text.startsWith('[')) for (const member of room) member.send(text);
      else if (!text.startsWith('{"type":"hash"')) socket.send(text);
    });
  });
  await once(server, 'listening');
  return server;
}

async function measure(port: number, { quick }: Settings, check?: () => void): Promise<Trial> {
  const { warmUp, timed } = quick ? SECONDS.quick : SECONDS.full;
  const empty = liveMegabytes();
  const load = fork(new URL('../../online/load.js', import.meta.url), [String(port), String(ROOMS)]);
  try {
    await once(load, 'message', { signal: AbortSignal.timeout(60_000) });
    await sleep(warmUp * 1000);
    const [startedAt, cpu] = [performance.now(), process.cpuUsage()];
    await sleep(timed * 1000);
    const { user, system } = process.cpuUsage(cpu);
    const seconds = (performance.now() - startedAt) / 1000;
    check?.();
    const memory = ((liveMegabytes() - empty) * 1000) / ROOMS;
    return { figures: { 'processor time': (user + system) / seconds / ROOMS, memory } };
  } finally {
    load.kill();
  }
}
