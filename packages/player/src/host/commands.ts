import { openRun, type Recording, type SimulationOptions, startRun } from '@tickloom/core';
import type { Slot } from '../storage/slots.ts';
import { addressOf, randomSeed } from './address.ts';
import type { Host } from './host.ts';
import { importerFor } from './importer-for.ts';
import { isRecordingFile, readRecordingFile } from './recording-file.ts';

/** What a host cannot do by itself, and leaves to the page around it. */
export interface Surroundings {
  /** Adds Exit to the menu. */
  onExit?(): void;
  /**
   * Takes a recording of another game that the user opened here, or throws to tell them why not. Without it, they are
   * told whose it is.
   */
  onOtherGame?(recording: Recording): void;
}

/** Starts playing. Throws an `InputError` for settings that the game refuses, and then nothing has changed. */
export function begin(host: Host, start: SimulationOptions): void {
  host.load(startRun(host.view.game, { seed: randomSeed(), ...start }), 'play');
  if (start.content === undefined) host.choices.remember({ settings: host.run.simulation.settings });
  if (host.notice?.isProblem && !host.notice.offersFile) host.tell(undefined);
}

/** Starts a preset, but keeps what the start screen asked for. */
export function beginPreset(host: Host, preset: string): void {
  const { game, menu } = host.view;
  const asked = Object.entries(host.choices.settings).filter(([key]) => menu?.askFirst?.includes(key));
  begin(host, { settings: { ...Object.fromEntries(asked), ...game.settings.presets[preset].values } });
}

export async function loadSlot(host: Host, slot: Slot): Promise<void> {
  const run = await host.saves.open(slot);
  if (run) host.load(run, run.simulation.status === 'playing' ? 'play' : 'menu');
}

/** Opens a recording on the timeline, from where it can be watched or played on. */
export function openRecording(host: Host, recording: Recording): void {
  host.load(openRun(host.view.game, recording), 'timeline');
}

/** Opens a recording, or hands any other file to an importer. */
export async function openFile(host: Host, file: File, surroundings: Surroundings): Promise<void> {
  const { importers = [], game } = host.view;
  const importer = importerFor(file, importers);
  if (importer && !(await isRecordingFile(file))) {
    host.show(host.screen === 'start' ? 'start' : 'menu', { kind: 'import', importer, file });
    return;
  }
  const recording = await readRecordingFile(file);
  if (recording.game !== game.id && surroundings.onOtherGame) surroundings.onOtherGame(recording);
  else openRecording(host, recording);
}

export async function shareLink(host: Host): Promise<void> {
  if (!host.obeysAddress || host.run.origin.content !== undefined) {
    const why = host.obeysAddress ? 'A link cannot carry an imported file.' : 'This page chooses its own game.';
    host.tell({ text: `${why} Send the recording instead.`, offersFile: true });
    return;
  }
  const link = addressOf(host.run, location.href);
  try {
    await navigator.clipboard.writeText(link);
    host.tell({ text: `Copied a link to this game: ${link}` });
  } catch {
    host.tell({ text: `This link starts the same game: ${link}` });
  }
}
