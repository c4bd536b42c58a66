import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { startRelay } from '../index.ts';
import { PROTOCOL_VERSION } from '../protocol/index.ts';

const setup = { seats: 2, rate: 60, options: '{}' };
const hello = JSON.stringify({
  type: 'hello',
  version: PROTOCOL_VERSION,
  intent: 'host',
  rules: '',
  token: 'secret',
  name: '',
  setup,
});

async function start(options = {}) {
  const relay = await startRelay(options);
  onTestFinished(relay.close);
  async function host(code, socketOptions = {}) {
    const socket = new WebSocket(`${relay.url}/${code}`, socketOptions);
    socket.on('open', () => socket.send(hello));
    const [data] = await once(socket, 'message');
    return { socket, answer: JSON.parse(data) };
  }
  return { relay, host, get: (path) => fetch(relay.url.replace('ws', 'http') + path) };
}

test('it has a health route, and metrics that count rooms and refusals', async () => {
  const { host, get } = await start();
  await host('ABCD2345');
  await host('nonsense');
  expect(await (await get('/health')).text()).toBe('ok\n');
  expect((await get('/other')).status).toBe(404);
  const metrics = await (await get('/metrics')).text();
  expect(metrics).toContain('# TYPE tickloom_relay_rooms gauge\ntickloom_relay_rooms 1\n');
  expect(metrics).toContain('\ntickloom_relay_refusals_total{code="unknown-room"} 1\n');
});

test("a member's public id does not give their token away", async () => {
  const { answer } = await (await start()).host('ABCD2345');
  expect(answer.id).toMatch(/^[\w-]{22}$/);
  expect(answer.id).not.toContain('secret');
});

test('origins can be restricted', async () => {
  const { host } = await start({ origins: ['https://Games.example/play/'] });
  expect((await host('ABCD2342', { origin: 'https://games.example' })).answer.type).toBe('welcome');
  expect((await host('ABCD2343')).answer.type).toBe('welcome');
  for (const origin of ['https://games.example.test', 'http://games.example', 'null']) {
    expect((await host('ABCD2344', { origin })).answer).toEqual({ type: 'refused', code: 'forbidden' });
  }
});

test.each([
  [true, ['192.0.2.1', '192.0.2.2'], 'welcome'],
  [true, ['192.0.2.1', '192.0.2.2, ::ffff:192.0.2.1'], 'refused'],
  [true, ['2001:db8::1', '2001:db8::2'], 'refused'],
  [true, ['2001:db8::1', '2001:db8:0:1::1'], 'welcome'],
  [false, ['192.0.2.1', '192.0.2.2'], 'refused'],
])('with trustProxy %s and the headers %j, a second room is %s', async (trustProxy, [first, second], type) => {
  const { host } = await start({ trustProxy, limits: { roomsPerAddress: 1 } });
  await host('ABCD2342', { headers: { 'x-forwarded-for': first } });
  expect((await host('ABCD2343', { headers: { 'x-forwarded-for': second } })).answer.type).toBe(type);
});

test('an oversized message closes only its own socket', async () => {
  const { host } = await start();
  const { socket } = await host('ABCD2342');
  socket.send('x'.repeat(4 * 1024 * 1024 + 1));
  expect((await once(socket, 'close'))[0]).toBe(1009);
  expect((await host('ABCD2343')).answer.type).toBe('welcome');
});

test('shutting down tells clients to come back, and waits for none that has stopped reading', async () => {
  const { relay, host } = await start();
  const [{ socket }, { socket: deaf }] = [await host('ABCD2342'), await host('ABCD2343')];
  deaf.pause();
  const closed = once(socket, 'close');
  await relay.close();
  expect((await closed)[0]).toBe(1012);
  expect(relay.stats().connections).toBe(0);
  deaf.terminate();
});
