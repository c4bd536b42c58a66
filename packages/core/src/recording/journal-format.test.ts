import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { carryingGame } from '../game/carry.fixture.ts';
import { openJournal, verifyRecording } from '../index.ts';

// What hosts have stored. Never edit it: add a file for a new version.
const { parts, cases } = JSON.parse(readFileSync(new URL('../../fixtures/journal-1.json', import.meta.url), 'utf8'));

test.each(cases)('a journal of format 1 opens whole with $name', ({ tail, tick, hash }) => {
  const game = carryingGame();
  const { run } = openJournal(game, { parts, tail });
  expect(run.origin).toMatchObject({ seed: 7, carried: { Unlocks: { coins: 4 } } });
  expect(run.firstTick).toBe(0);
  expect(verifyRecording(game, run.recording())).toEqual({ tick, hash });
});
