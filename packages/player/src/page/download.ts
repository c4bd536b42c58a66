import { type Recording, writeRecording } from '@tickloom/core';
import type { Player } from '../player/player.ts';
import type { Slot } from '../storage/slot.ts';

/** Long enough for any browser to have begun reading the file. */
const KEEP_MILLISECONDS = 60_000;

export function download(name: string, contents: string | Uint8Array): void {
  const href = URL.createObjectURL(new Blob([typeof contents === 'string' ? contents : contents.slice()]));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MILLISECONDS);
}

export function recordingName(gameId: string, tick: number): string {
  return `${gameId}-tick-${tick}.tickloom`;
}

export async function downloadSave({ view, library }: Player, slot: Slot): Promise<void> {
  download(recordingName(view.game.id, slot.tick), await library.text(slot));
}

export function downloadRecording(recording: Recording): void {
  download(recordingName(recording.game, recording.state.tick), writeRecording(recording));
}
