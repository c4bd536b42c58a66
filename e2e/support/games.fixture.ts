import { autoplay, startRun, writeRecording } from '@tickloom/core';
import diggerman from '@tickloom/diggerman';
import flatulans from '@tickloom/flatulans';
import pacman from '@tickloom/pacman';
import worldOfEcn from '@tickloom/world-of-ecn';
import zombieHouse from '@tickloom/zombie-house';

export const GAMES = [diggerman, flatulans, pacman, worldOfEcn, zombieHouse];

const FLATULANS_KEYS = {
  up: 'ArrowUp',
  down: 'ArrowDown',
  left: 'ArrowLeft',
  right: 'ArrowRight',
  preach: 'Space',
};

/** Lets a bot play in Node. Returns the run, its file and the first player's input in each tick. */
export function botRun(game, start, ticks = 10_000) {
  const run = startRun(game, start);
  const next = autoplay(run.simulation);
  const moves = [];
  while (run.simulation.status === 'playing' && run.lastTick < ticks) {
    const inputs = next();
    moves.push(inputs[0]);
    run.step(...inputs);
  }
  return { run, moves, file: writeRecording(run.recording()), hash: run.simulation.hash() };
}

/** The lowest seed of which something is true, so that no test leans on what one seed happens to give. */
export function seedWhere(holds) {
  for (let seed = 0; seed < 10_000; seed++) if (holds(seed)) return seed;
  throw new Error(`No seed will do for ${holds}`);
}

/** A game of Flatulans that the bot wins. */
export const EASY_WIN = {
  seed: seedWhere((seed) => botRun(flatulans, { seed, preset: 'easy' }).run.simulation.status === 'won'),
  preset: 'easy',
};

/** The keys with which the bot plays a game of Flatulans to its end. */
export function flatulansKeys(start) {
  return botRun(flatulans, start).moves.map(([action]) => FLATULANS_KEYS[action]);
}

/** The actions that any player ever sent, in alphabetical order. */
export function actionsIn({ segments }) {
  return [...new Set(segments.flatMap(({ inputs }) => inputs.flatMap(Object.keys)))].sort();
}
