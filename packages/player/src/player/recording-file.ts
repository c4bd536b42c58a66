import { type Recording, readRecording } from '@tickloom/core';
import { checkRecordingSize, RECORDING_LIMITS } from '@tickloom/core/host';

/** Reads a file that a user picked or dropped. Throws an `InputError` that says what is wrong with it. */
export async function readRecordingFile(file: Blob): Promise<Recording> {
  checkRecordingSize(file.size);
  return readRecording(await file.text());
}

/** Whether a file is meant as a recording, by its name or its `format` field. Other JSON is an importer's to read. */
export async function isRecordingFile(file: File): Promise<boolean> {
  if (/\.tickloom$/i.test(file.name)) return true;
  return /"format"\s*:\s*"tickloom"/.test(await file.slice(0, RECORDING_LIMITS.bytes).text());
}
