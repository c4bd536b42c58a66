import { startRun, writeRecording } from '@tickloom/core';
import { expect, test } from 'vitest';
import { counter } from '../counter.fixture.ts';
import { isRecordingFile, readRecordingFile } from './recording-file.ts';

const recording = startRun(counter(), { seed: 7 }).recording();

test('a recording opens under any name, however an editor has saved it', async () => {
  const reordered = Object.fromEntries(Object.entries(recording).reverse());
  const file = new File([`\uFEFF${JSON.stringify(reordered, null, 2).replaceAll('\n', '\r\n')}`], 'run.json');
  expect(await isRecordingFile(file)).toBe(true);
  expect(await readRecordingFile(file)).toEqual(recording);
});

test.each([
  ['run.TICKLOOM', ''],
  ['run.txt', writeRecording(recording).slice(0, 50)],
])('a damaged %s still counts as a recording, so that the user learns why it does not open', async (name, text) => {
  const file = new File([text], name);
  expect(await isRecordingFile(file)).toBe(true);
  await expect(readRecordingFile(file)).rejects.toThrow('cut short');
});

test('other JSON is left to the importers', async () => {
  expect(await isRecordingFile(new File(['{"format":"tiled","layers":[]}'], 'level.json'))).toBe(false);
});
