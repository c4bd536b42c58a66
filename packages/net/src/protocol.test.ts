import { readFileSync } from 'node:fs';
import { createHub } from '@tickloom/relay/hub';
import { PROTOCOL_VERSION } from '@tickloom/relay/protocol';
import { expect, test } from 'vitest';
import { type Connect, joinRoom } from './index.ts';
import { pieces, tally } from './tally.fixture.ts';

/** A match between a host and a guest, as the relay saw it. `up` went to the relay, and `down` came from it. */
const versions = [tally, pieces].map((game, index) => ({
  game,
  version: index + 1,
  transcript: JSON.parse(readFileSync(new URL(`../fixtures/protocol-${index + 1}.json`, import.meta.url), 'utf8')),
}));

test('there is a fixture of this version', () => {
  expect(versions.at(-1).transcript.version).toBe(PROTOCOL_VERSION);
});

test.each(versions)('the relay confirms the same frames for a client of version $version', ({ transcript }) => {
  let time = 0;
  const hub = createHub({ now: () => time, identify: (token) => token });
  const heard = [[], []];
  const listeners = heard.map((texts) =>
    hub.accept(
      { bufferedAmount: 0, send: (text) => texts.push(text), close() {}, terminate() {} },
      { code: transcript.code, address: 'here' },
    ),
  );
  for (; time <= transcript.duration; time += 4) {
    for (const [at, client, text] of transcript.up) if (at === time) listeners[client].message(text);
    hub.advance();
  }
  const changes = (texts) => texts.filter((text) => /^\[\d+,/.test(text));
  expect(changes(heard[1])).toEqual(changes(transcript.down));
  expect(changes(heard[1]).length).toBeGreaterThan(10);
  expect(hub.stats().refusals).toEqual({});
});

test.each(versions)('the client greets a relay of version $version alike, and plays to the same hash', (fixture) => {
  const { game, transcript } = fixture;
  const sent = [];
  let relay: Parameters<Connect>[1];
  const connect = (_, listener) => {
    relay = listener;
    return { send: (text) => sent.push(JSON.parse(text)), close() {} };
  };
  const room = joinRoom(game, {
    relay: 'ws://relay.invalid',
    code: transcript.code,
    name: 'Guest',
    connect,
    now: () => 0,
  });
  relay.open();
  for (const text of transcript.down) relay.message(text);
  room.update();

  const [, , hello] = transcript.up.find(([, client]) => client === 1);
  // A relay only compares `rules`, so what goes into them is no part of the protocol.
  expect(sent[0]).toEqual({ ...JSON.parse(hello), token: room.token, rules: expect.stringContaining(` 1 ${game.id}`) });
  expect(room.state.me).toMatchObject({ name: 'Guest', seat: 1 });
  expect([room.match?.run.lastTick, room.match?.run.simulation.hash()]).toEqual(transcript.end);
});
