import { checkRecordingSize, type Recording, readRecording } from '@tickloom/core';

/** Reads a file that a user picked or dropped. Throws an `InputError` that says what is wrong with it. */
export async function readRecordingFile(file: Blob): Promise<Recording> {
  checkRecordingSize(file.size);
  return readRecording(await file.text());
}

/** Whether a file is meant as a recording, by its name or by how it begins. */
export async function isRecordingFile(file: File): Promise<boolean> {
  return /\.tickloom$/i.test(file.name) || /^\s*\{/.test(await file.slice(0, 64).text());
}
