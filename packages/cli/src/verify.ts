import { readFile, stat } from 'node:fs/promises';
import { parseArgs } from 'node:util';
import {
  checkRecordingSize,
  type Game,
  InputError,
  messageOf,
  type Recording,
  readRecording,
  verifyRecording,
} from '@tickloom/core';
import { describeFault, type Fault, replayOf } from '@tickloom/core/faults';
import { EXIT, type Terminal } from './command.ts';
import { loadGame } from './load-game.ts';
import { Playthrough } from './playthrough.ts';
import { supervise } from './watchdog.ts';

/** Plays a recording back, and says whether it gives its hashes and whether its failed tick still fails. */
export async function verify(args: readonly string[], terminal: Terminal): Promise<number> {
  const { positionals } = parseArgs({ args: [...args], allowPositionals: true });
  if (positionals.length !== 2) throw new InputError('Name a game and a file: tickloom verify <game> <FILE>');
  const [where, file] = positionals;
  const recording = readRecording(await readText(file));
  const game = await loadGame(where);
  const fault = findQuietFault(game, recording);
  if (fault) {
    terminal.error(`Reproduced: ${describeFault(fault)}`);
    return EXIT.failed;
  }
  const { tick, hash, divergence, error } = verifyRecording(game, recording);

  if (divergence) terminal.error(divergence.message);
  if (error) terminal.error(`Reproduced: ${error.message}`);
  if (divergence || error) return EXIT.failed;
  const mended = recording.failure ? ` Tick ${recording.failure.tick} no longer fails.` : '';
  const dropped = recording.droppedTicks ? ` Its first ${recording.droppedTicks} ticks were dropped to make room.` : '';
  terminal.log(`The recording plays back to tick ${tick}, hash ${hash}.${dropped}${mended}`);
  return EXIT.ok;
}

/** A fault in the recording's failed tick that no system throws for, and that `verifyRecording` would miss or hang on. */
function findQuietFault(game: Game, recording: Recording): Fault | undefined {
  if (!recording.failure) return undefined;
  const { start, inputs } = replayOf(game, recording);
  const ticks = inputs();
  const playthrough = new Playthrough({ start, playerOf: () => () => ticks.next().value, checksRestores: true });
  supervise(playthrough);
  const { fault } = playthrough;
  if (fault?.kind === 'endless') return fault;
  const isThrown = fault?.kind === 'nan' || game.systems.some(({ name }) => name === fault?.part);
  return fault?.tick === recording.failure.tick && (!isThrown || fault.tick === 0) ? fault : undefined;
}

async function readText(file: string): Promise<string> {
  try {
    checkRecordingSize((await stat(file)).size);
    return await readFile(file, 'utf8');
  } catch (error) {
    throw new InputError(`"${file}" could not be read. ${messageOf(error)}`);
  }
}
