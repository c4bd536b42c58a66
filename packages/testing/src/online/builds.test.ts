import { defineGame, defineResource, defineSettings, setting } from '@tickloom/core';
import { expect, test } from 'vitest';
import { createRace, Race } from './race.fixture.ts';
import { createTable } from './table.fixture.ts';

const race = createRace();
const build = (changes) => defineGame({ ...race, ...changes });
const carrying = (fields) => build({ carry: [defineResource('Best', fields)] });
const withLength = (changes) =>
  build({
    settings: defineSettings({
      ...race.settings.fields,
      length: setting.integer({ ...race.settings.fields.length, ...changes }),
    }),
  });

test.each([
  ['another digest', build({ digest: 'a' }), build({ digest: 'b' })],
  ['a new field', carrying({ laps: 0 }), carrying({ laps: 0, wins: 0 })],
  ['a renamed field', carrying({ laps: 0 }), carrying({ rounds: 0 })],
  ['another range of a setting', race, withLength({ min: 2 })],
  ['another first tick', build({ digest: 'a' }), build({ setup: (world) => void world.resource(Race).x0++ })],
])('a build with %s is told to reload, and never comes into the room', (_, hosts, guests) => {
  const { host, join } = createTable(hosts);
  const { room } = join({}, guests);
  expect(room.state.failure).toEqual({ code: 'other-rules', message: expect.stringContaining('Reload') });
  expect(host.room.state.members).toHaveLength(1);
});

test.each([
  ['the same digest', build({ digest: 'a' }), build({ digest: 'a' })],
  ['no digest', build({ digest: 'a' }), race],
  ['other labels', race, withLength({ label: 'Durée' })],
])('a build with %s is let in', (_, hosts, guests) => {
  expect(createTable(hosts).join({}, guests).room.state.connection).toBe('open');
});

test('a room whose host has no digest goes by the first that comes in', () => {
  const { join } = createTable(race);
  const failures = ['a', 'b', 'a'].map((digest) => join({}, build({ digest })).room.state.failure?.code);
  expect(failures).toEqual([undefined, 'other-rules', undefined]);
});
