import * as v from 'valibot';
import { InputError } from '../errors.ts';
import { FORMAT_VERSION, RECORDING_LIMITS, type Recording } from './recording.ts';
import { findTickProblem, recordingSchema } from './schema.ts';

const header = v.object({ format: v.literal('tickloom'), formatVersion: v.optional(v.unknown()) });

/** The text of a `.tickloom` file. */
export function writeRecording(recording: Recording): string {
  return `${JSON.stringify(recording)}\n`;
}

/** Refuses a file that is too large to be a recording, before it is read. */
export function checkRecordingSize(bytes: number): void {
  if (bytes > RECORDING_LIMITS.bytes) {
    throw new InputError(`The file is over ${RECORDING_LIMITS.bytes / 1024 / 1024} MB, the limit for a recording.`);
  }
}

/** Reads and checks the text of a `.tickloom` file. Throws an `InputError` that says what is wrong with it. */
export function readRecording(text: string): Recording {
  checkRecordingSize(text.length);
  const data = parseJson(text);
  if (!v.is(header, data)) throw new InputError('This is not a Tickloom recording: it lacks "format": "tickloom".');
  if (typeof data.formatVersion === 'number' && data.formatVersion > FORMAT_VERSION) {
    throw new InputError(
      `This recording has format version ${data.formatVersion}, and this Tickloom reads up to ${FORMAT_VERSION}. ` +
        'Open it with a newer one.',
    );
  }
  const result = v.safeParse(recordingSchema, data, { abortEarly: true });
  if (!result.success) {
    const [issue] = result.issues;
    throw damaged(`At ${v.getDotPath(issue) ?? 'the top'}: ${issue.message.slice(0, 200)}.`);
  }
  const problem = findTickProblem(result.output);
  if (problem) throw damaged(problem);
  return result.output;
}

export function damaged(problem: string): InputError {
  return new InputError(`The recording is damaged. ${problem}`);
}

function parseJson(text: string): unknown {
  try {
    // Trimming also drops a byte-order mark.
    return JSON.parse(text.trim());
  } catch (cause) {
    throw new InputError('This is not a Tickloom recording, or it was cut short: it is not valid JSON in UTF-8.', {
      cause,
    });
  }
}
