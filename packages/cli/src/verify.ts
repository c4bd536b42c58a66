import { readFile, stat } from 'node:fs/promises';
import { parseArgs } from 'node:util';
import { checkRecordingSize, InputError, messageOf, readRecording, verifyRecording } from '@tickloom/core';
import { EXIT, type Terminal } from './command.ts';
import { loadGame } from './load-game.ts';

/** Plays a recording back, and says whether it gives its hashes and whether its failed tick still fails. */
export async function verify(args: readonly string[], terminal: Terminal): Promise<number> {
  const { positionals } = parseArgs({ args: [...args], allowPositionals: true });
  if (positionals.length !== 2) throw new InputError('Name a game and a file: tickloom verify <game> <FILE>');
  const [where, file] = positionals;
  const recording = readRecording(await readText(file));
  const { tick, hash, divergence, error } = verifyRecording(await loadGame(where), recording);

  if (divergence) terminal.error(divergence.message);
  if (error) terminal.error(`Reproduced: ${error.message}`);
  if (divergence || error) return EXIT.failed;
  const mended = recording.failure ? ` Tick ${recording.failure.tick} no longer fails.` : '';
  const dropped = recording.droppedTicks ? ` Its first ${recording.droppedTicks} ticks were dropped to make room.` : '';
  terminal.log(`The recording plays back to tick ${tick}, hash ${hash}.${dropped}${mended}`);
  return EXIT.ok;
}

async function readText(file: string): Promise<string> {
  try {
    checkRecordingSize((await stat(file)).size);
    return await readFile(file, 'utf8');
  } catch (error) {
    throw new InputError(`"${file}" could not be read. ${messageOf(error)}`);
  }
}
