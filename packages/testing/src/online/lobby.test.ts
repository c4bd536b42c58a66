import { defineSystem } from '@tickloom/core';
import { hostRoom, ROOM_LIMITS } from '@tickloom/net';
import { expect, test } from 'vitest';
import { createNetwork } from '../index.ts';
import { createRace } from './race.fixture.ts';
import { createTable } from './table.fixture.ts';

const game = createRace();

test('people get seats in turn, then watch, and see names and pings', () => {
  const { host, join, pass } = createTable(game, { roundTrip: 80 });
  const { code } = host.room;
  const guest = join({ name: ' <b>Zoë</b> ', code: ` ${code.slice(0, 4)}–${code.slice(4)}`.toLowerCase() });
  join({ name: `x${'😀'.repeat(ROOM_LIMITS.name)}` });
  pass(3000);
  expect(guest.room.state).toMatchObject({
    connection: 'open',
    phase: 'lobby',
    seats: 2,
    me: { seat: 1 },
    members: [
      { name: 'Host', seat: 0, isHost: true, presence: 'here' },
      { name: '<b>Zoë</b>', seat: 1, isHost: false },
      { name: `x${'😀'.repeat(11)}`, seat: undefined },
    ],
  });
  for (const { ping } of guest.room.state.members) expect(Math.abs(ping - 85)).toBeLessThan(10);
});

test('a seat can be given up and taken, and more seats go to those who wait', () => {
  const { host, join, pass } = createTable(game);
  const [guest, waiting, watcher] = [join(), join(), join({ watch: true })];
  guest.room.sit(undefined);
  pass(500);
  host.room.sit(1);
  pass(500);
  expect(host.room.state.bots).toEqual([0]);
  host.room.configure({ settings: { players: 4 } });
  pass(500);
  expect([host, guest, waiting, watcher].map(({ room }) => room.state.me?.seat)).toEqual([1, undefined, 0, undefined]);
});

test("the host sets the game, and a guest only their own seat's settings", () => {
  const { host, join, pass } = createTable(game);
  const guest = join();
  for (let length = 1; length <= 600; length++) {
    host.room.configure({ settings: { length } });
    pass(17);
  }
  guest.room.configure({ settings: { colour: 'blue', length: 5 } });
  pass(1000);
  expect(guest.room.state.setup?.settings).toEqual({ players: 2, length: 600, colour: 'blue' });
  expect(() => host.room.configure({ settings: { players: 9 } })).toThrow('"players" must be');
});

test('content reaches the guests, up to a limit', () => {
  const withMaps = { ...game, content: { parse: (data) => data } };
  const { host, join, start } = createTable(withMaps, { content: { map: '#..#' } });
  const guest = join();
  start();
  expect(guest.room.match?.run.origin.content).toEqual({ map: '#..#' });
  expect(() => host.room.configure({ content: 'x'.repeat(ROOM_LIMITS.setup) })).toThrow('the limit is 512 kB');
});

test('a rematch has a new seed, and the next host can start it', () => {
  const { host, join, start, pass } = createTable(game, { settings: { length: 60 } });
  const guest = join();
  start();
  const first = guest.room.match;
  expect(guest.room.state.phase).toBe('ended');
  host.room.leave();
  pass(500);
  guest.room.start();
  pass(1000);
  expect(guest.room.state).toMatchObject({ phase: 'playing', bots: [0] });
  expect(guest.room.match?.countdown).toBeCloseTo(2, 0);
  expect(guest.room.match?.run.origin.seed).not.toBe(first?.run.origin.seed);
});

test('a token replaces a socket that lingers', () => {
  const { join, start } = createTable(game);
  const old = join();
  start();
  const fresh = join({ token: old.room.token });
  expect(old.room.state).toMatchObject({ connection: 'closed', failure: { code: 'replaced' } });
  expect(fresh.room.state).toMatchObject({ phase: 'playing', me: { seat: 1 } });
});

test('a seat is kept for a minute, and then goes to a newcomer', () => {
  const { join, pass } = createTable(game);
  join().room.close();
  expect(join().room.state.me?.seat).toBeUndefined();
  pass(61_000);
  expect(join().room.state.me?.seat).toBe(1);
});

test('each way of being turned away has its code', () => {
  const { host, join, pass } = createTable(game);
  const codeOf = ({ room }) => room.state.failure?.code;
  expect(codeOf(join({ code: 'ZZZZ9999' }))).toBe('unknown-room');
  expect(codeOf(join({ code: '../x?y' }))).toBe('unknown-room');
  expect(codeOf(join({ token: 'wrong' }))).toBe('bad-token');
  expect(codeOf(join({}, createRace({ version: 2 })))).toBe('other-rules');
  expect(codeOf(join({}, createRace({ systems: [defineSystem('more', () => {})] })))).toBe('other-rules');
  host.room.leave();
  pass(1000);
  expect(codeOf(join())).toBe('ended');
});

test('a relay that never answers is unreachable', () => {
  const network = createNetwork();
  const line = network.line();
  line.cut(60_000);
  const room = hostRoom(game, line);
  for (let step = 0; step < 30; step++) {
    network.advance(100);
    room.update();
  }
  expect(room.state.failure?.code).toBe('unreachable');
});

test('a lobby is rebuilt after its relay restarts', () => {
  const { network, host, join, pass } = createTable(game, { settings: { players: 3 } });
  join();
  const seen = [];
  host.room.subscribe(() => seen.push(host.room.state.connection));
  network.restartRelay();
  pass(1000);
  expect([...new Set(seen)]).toEqual(['reconnecting', 'open']);
  expect(join().room.state).toMatchObject({ seats: 3, me: { seat: 2 } });
});
