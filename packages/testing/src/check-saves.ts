import { type Game, messageOf, openRun, type Recording, readRecording } from '@tickloom/core';
import { checkRecording } from './check-recording.ts';

/**
 * Holds a game to its players' saves. Keep the text of one `.tickloom` file from each version of the rules: all of them
 * must still open, and those from today's version must play back, so that no rule changes without a new version.
 */
export function checkSaves(game: Game, texts: readonly string[]): void {
  const saves = texts.map((text) => ({ text, recording: readRecording(text) }));
  for (const { recording } of saves) checkOpens(game, recording);

  const current = saves.filter(({ recording }) => versionOf(recording) === game.version);
  if (current.length === 0) {
    throw new Error(
      `No save is from version ${game.version} of ${game.id}. Record one, and keep it beside the others.`,
    );
  }
  for (const { text } of current) checkRecording(game, text);
}

function checkOpens(game: Game, recording: Recording): void {
  try {
    openRun(game, recording);
  } catch (cause) {
    throw new Error(`The save from version ${versionOf(recording)} does not open. ${messageOf(cause)}`, { cause });
  }
}

function versionOf({ segments }: Recording): number {
  return segments[segments.length - 1].rulesVersion;
}
