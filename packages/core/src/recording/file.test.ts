import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { churnGame } from '../churn.fixture.ts';
import { InputError, openRun, readRecording, verifyRecording, writeRecording } from '../index.ts';

const game = churnGame();
const text = readFileSync(new URL('../../fixtures/format-1.tickloom', import.meta.url), 'utf8');

function edited(change) {
  const data = JSON.parse(text);
  change(data, data.segments[0]);
  return JSON.stringify(data);
}

it('opens a file of format 1 whole, and plays it back to its hashes', () => {
  const recording = readRecording(text);
  expect(verifyRecording(game, recording)).toEqual({ tick: 280, hash: recording.segments[1].checkpoints.at(-1)[1] });
  expect(JSON.parse(writeRecording(openRun(game, recording).recording()))).toEqual({
    ...JSON.parse(text),
    formatVersion: 2,
  });
});

it('reads the same from a file with a byte-order mark, indentation and Windows line ends', () => {
  const saved = `\uFEFF${JSON.stringify(JSON.parse(text), null, '\t').replaceAll('\n', '\r\n')}\r\n`;
  expect(readRecording(saved)).toEqual(readRecording(text));
});

it.each([
  ['', 'not valid JSON'],
  [text.slice(0, 500), 'cut short'],
  ['[]', 'not a Tickloom recording'],
  [' '.repeat(33 * 1024 * 1024), 'over 32 MB'],
  [
    edited((data) => Object.assign(data, { formatVersion: 3, state: null })),
    'format version 3, and this Tickloom reads up to 2',
  ],
  [edited((data) => Object.assign(data, { game: 'chess' })), 'a recording of "chess", not of "churn"'],
  [edited((data) => data.state.dice.pop()), 'At state.dice'],
  [edited((data) => data.state.dice.fill(1)), 'Its state does not match its own hash'],
  [
    edited((data) => Object.assign(data, { content: JSON.parse(`${'['.repeat(99)}${']'.repeat(99)}`) })),
    'nested too deeply',
  ],
  [edited((_, first) => Object.assign(first, { ticks: 1e9 })), 'At segments.0.ticks'],
  [edited((_, first) => first.inputs[0].stir.push(1, 1)), 'its input "stir" does not add up'],
  [edited((_, first) => first.checkpoints.pop()), 'needs checkpoints at its first and last ticks'],
  [edited((_, first) => first.checkpoints.splice(1, 0, [200, ''])), 'checkpoints that ascend'],
  [edited((data) => data.segments.pop()), 'history ends at tick 250, but its state is of tick 280'],
  [edited((data) => data.segments.reverse()), 'Segment 2 starts at tick 0 instead of 280'],
])('names what is wrong with a bad file (%#)', (bad, message) => {
  expect(() => openRun(game, readRecording(bad))).toThrow(message);
});

it('never takes a corrupted file for another game than it was', () => {
  const { hash } = verifyRecording(game, readRecording(text));
  const corruption = fc.tuple(fc.nat(text.length - 1), fc.constantFrom(...'0179-"[]{},ae'));
  const property = fc.property(corruption, ([at, character]) => {
    try {
      const run = openRun(game, readRecording(text.slice(0, at) + character + text.slice(at + 1)));
      for (const tick of [10, 260, 280]) run.seek(tick);
      return run.simulation.hash() === hash;
    } catch (error) {
      return error instanceof InputError;
    }
  });
  fc.assert(property, { seed: 1, numRuns: 150 });
});
