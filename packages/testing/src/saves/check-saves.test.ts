import { defineGame, defineResource, defineSystem, startRun, writeRecording } from '@tickloom/core';
import { expect, it } from 'vitest';
import { checkSaves } from '../index.ts';

function counter({ version = 1, name = 'Score', gain = 1 } = {}) {
  const Score = defineResource(name, { points: 0 });
  const count = defineSystem('count', (world) => {
    world.resource(Score).points += gain;
  });
  const looks = { stats: () => ({}), text: () => '' };
  return defineGame({
    id: 'counter',
    version,
    clock: 20,
    input: {},
    uses: [Score],
    setup() {},
    systems: [count],
    ...looks,
  });
}

function saveOf(game) {
  const run = startRun(game);
  run.step();
  return writeRecording(run.recording());
}

const first = saveOf(counter());

it('passes a game that has no saves yet', () => {
  expect(() => checkSaves(counter(), [])).not.toThrow();
});

it('passes changed rules once they have a new version, and holds them to a save from it', () => {
  const changed = counter({ version: 2, gain: 2 });
  expect(() => checkSaves(changed, [first])).not.toThrow();
  expect(() => checkSaves(counter({ version: 2, gain: 3 }), [first, saveOf(changed)])).toThrow('version: 3,');
});

it('catches rules that changed under the same version', () => {
  expect(() => checkSaves(counter({ gain: 2 }), [first])).toThrow(/version: 2,.*between ticks 0 and 1/s);
});

it('catches new rules that would lose a part of an old save', () => {
  const renamed = counter({ version: 2, name: 'Points' });
  expect(() => checkSaves(renamed, [first, saveOf(renamed)])).toThrow(
    /version 1 would no longer open.*renameState\(save, 'Score', 'Points'\)/s,
  );
});
