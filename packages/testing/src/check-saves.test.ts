import { defineGame, defineResource, defineSystem, startRun, writeRecording } from '@tickloom/core';
import { expect, it } from 'vitest';
import { checkSaves } from './index.ts';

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

it('passes changed rules once they have a new version and a save from it', () => {
  const changed = counter({ version: 2, gain: 2 });
  expect(() => checkSaves(changed, [first])).toThrow('No save is from version 2 of counter');
  expect(() => checkSaves(changed, [first, saveOf(changed)])).not.toThrow();
});

it('catches rules that changed under the same version', () => {
  expect(() => checkSaves(counter({ gain: 2 }), [first])).toThrow('between ticks 0 and 1');
});

it('catches new rules that would lose a part of an old save', () => {
  const renamed = counter({ version: 2, name: 'Points' });
  expect(() => checkSaves(renamed, [first, saveOf(renamed)])).toThrow(/version 1 does not open.*holds Score/);
});
