import {
  type Autoplayer,
  type Game,
  InputError,
  MAX_SEED,
  parseSettings,
  RECORDING_LIMITS,
  type SettingValues,
} from '@tickloom/core';

const AUTOPLAYERS = ['bot', 'random', 'idle'] as const;

/** The flags that say who plays, for how long, and where the recording goes. */
export const PLAY_FLAGS = {
  input: { type: 'string' },
  ticks: { type: 'string', default: '10000' },
  out: { type: 'string' },
} as const;

/** The flags that say how a game starts. */
export const START_FLAGS = {
  seed: { type: 'string', default: '0' },
  preset: { type: 'string' },
  set: { type: 'string', multiple: true },
} as const;

export function readSeed(text: string): number {
  return readWhole('--seed', text, MAX_SEED);
}

export function readTicks(text: string): number {
  return readWhole('--ticks', text, RECORDING_LIMITS.ticks);
}

export function readAutoplayer(game: Game, text: string | undefined): Autoplayer {
  const who = AUTOPLAYERS.find((name) => name === (text ?? (game.bot ? 'bot' : 'random')));
  if (!who) throw new InputError(`--input must be one of ${AUTOPLAYERS.join(', ')}, not "${text}".`);
  return who;
}

export function readSettings(game: Game, assignments: readonly string[] = []): SettingValues {
  return parseSettings(game.settings, assignments.map(readAssignment));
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
