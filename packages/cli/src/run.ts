import { writeFile } from 'node:fs/promises';
import { parseArgs } from 'node:util';
import {
  autoplay,
  InputError,
  MAX_SEED,
  messageOf,
  parseSettings,
  RECORDING_LIMITS,
  type Run,
  SystemError,
  startRun,
  writeRecording,
} from '@tickloom/core';
import { EXIT, type Terminal } from './command.ts';
import { loadGame } from './load-game.ts';

const AUTOPLAYERS = ['bot', 'random', 'idle'] as const;

const OPTIONS = {
  seed: { type: 'string', default: '0' },
  preset: { type: 'string' },
  set: { type: 'string', multiple: true },
  input: { type: 'string' },
  ticks: { type: 'string', default: '10000' },
  out: { type: 'string' },
} as const;

/** Plays a game without a screen, and prints where it stands as one line of JSON. */
export async function run(args: readonly string[], terminal: Terminal): Promise<number> {
  const { values, positionals } = parseArgs({ args: [...args], options: OPTIONS, allowPositionals: true });
  if (positionals.length !== 1) throw new InputError('Name one game: tickloom run <game>');
  const seed = readWhole('--seed', values.seed, MAX_SEED);
  const ticks = readWhole('--ticks', values.ticks, RECORDING_LIMITS.ticks);
  const game = await loadGame(positionals[0]);
  const who = AUTOPLAYERS.find((name) => name === (values.input ?? (game.bot ? 'bot' : 'random')));
  if (!who) throw new InputError(`--input must be one of ${AUTOPLAYERS.join(', ')}, not "${values.input}".`);
  const settings = parseSettings(game.settings, (values.set ?? []).map(readAssignment));

  const played = startRun(game, { seed, preset: values.preset, settings });
  const { simulation } = played;
  const next = autoplay(simulation, who, seed);
  try {
    while (simulation.tick < ticks && simulation.status === 'playing') played.step(...next());
  } finally {
    // After a failure, this is the bug report.
    if (values.out !== undefined) await save(played, values.out, terminal);
  }
  const hash = hashAtEnd(played);
  const { tick, status } = simulation;
  terminal.log(JSON.stringify({ game: game.id, seed, tick, status, hash, stats: simulation.stats() }));
  return EXIT.ok;
}

/** Making the recording checks the ticks since the last checkpoint for state that cannot be saved. */
function hashAtEnd(played: Run): string {
  const { failure } = played.recording();
  if (failure) throw new SystemError(failure.system, failure.tick, failure.message);
  return played.simulation.hash();
}

async function save(played: Run, file: string, terminal: Terminal): Promise<void> {
  const recording = played.recording();
  await writeFile(file, writeRecording(recording)).catch((error) => {
    throw new InputError(`The recording could not be written. ${messageOf(error)}`);
  });
  if (recording.droppedTicks) {
    terminal.error(`The recording had no room for all of its history, so it starts at tick ${recording.droppedTicks}.`);
  }
}

function readWhole(flag: string, text: string, max: number): number {
  if (/^\d+$/.test(text) && Number(text) <= max) return Number(text);
  throw new InputError(`${flag} must be a whole number from 0 to ${max}, not "${text}".`);
}

function readAssignment(text: string): [key: string, value: string] {
  const at = text.indexOf('=');
  if (at < 1) throw new InputError(`--set takes key=value, not "${text}".`);
  return [text.slice(0, at), text.slice(at + 1)];
}
