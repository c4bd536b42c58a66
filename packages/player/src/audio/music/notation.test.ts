import { expect, test } from 'vitest';
import { readTune } from './notation.ts';

/** At this tempo a step is a second. */
const read = (...voices) => readTune({ tempo: 30, voices });
const written = ({ notes }) =>
  notes.map(({ pitch, start, end }) => `${typeof pitch === 'number' ? Math.round(pitch) : pitch}@${start}-${end}`);

test('notes, holds, rests, chords and shared steps take their pitches and times', () => {
  const { seconds, parts } = read({ notes: 'A4 - . C |\n F#5+A - [Bb3 -] [. A]' });
  expect(seconds).toBe(8);
  expect(written(parts[0])).toEqual(['440@0-2', '262@3-4', '740@4-6', '880@4-6', '233@6-7', '220@7.5-8']);
});

test('shorter voices repeat up to the end of the longest', () => {
  const { parts } = read({ notes: 'C . . . .' }, { instrument: 'drums', notes: 'k+h -', stepsPerBeat: 2 });
  expect(written(parts[1])).toEqual(['k@0-2', 'h@0-2', 'k@2-4', 'h@2-4', 'k@4-5', 'h@4-5']);
});

test('triplets fill a tune without a note too many', () => {
  const voices = [{ notes: 'C '.repeat(14) }, { notes: 'C', stepsPerBeat: 3 }];
  expect(readTune({ tempo: 133, voices }).parts[1].notes).toHaveLength(21);
});

test.each([
  [{ notes: 'C4 H4' }, 'step 2 of voice 2, "H4", is not a note such as C4, F# or Bb3'],
  [{ notes: '[C D' }, 'step 1 of voice 2, "[C", is not a note'],
  [{ notes: 'k C4', instrument: 'drums' }, 'step 2 of voice 2, "C4", is not k, s or h'],
  [{ notes: ' | ' }, 'voice 2 has no notes'],
  [{ notes: 'C', instrument: 'tuba' }, 'voice 2 needs one of: lead,'],
  [{ notes: 'C', stepsPerBeat: 0 }, 'voice 2 needs over 0'],
  [{ notes: 'C '.repeat(241) }, 'it lasts over 240 seconds'],
])('a mistake is named: %#', (voice, message) => {
  expect(() => read({ notes: 'C' }, voice)).toThrow(message);
});
