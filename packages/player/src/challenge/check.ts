import { InputError, type Simulation, startRun } from '@tickloom/core';
import type { Rival } from '../player/challenges.ts';
import type { Player } from '../player/player.ts';
import type { View } from '../view/view.ts';
import type { Challenge } from './challenge.ts';
import { inputsOf } from './inputs.ts';
import { packChallenge } from './packing.ts';
import { wordsOf } from './words.ts';

/** How long a replay runs before it lets the page draw and answer. */
const SLICE_MILLISECONDS = 12;

interface CheckOptions {
  readonly signal: AbortSignal;
  /** Gets a share from 0 to 1. */
  onProgress?(share: number): void;
}

/**
 * Replays a challenge from its seed, a slice at a time. Rejects with an `InputError` unless it ends where it says, with
 * a score that counts, and with the signal's reason once that aborts.
 */
export async function checkChallenge(player: Player, challenge: Challenge, options: CheckOptions): Promise<Rival> {
  const { view, clock, scoreboard } = player;
  const words = wordsOf(player);
  const { game } = view;
  if (challenge.game !== game.id) throw new InputError(words.challengeOfOtherGame(challenge.game));
  try {
    const { seed, settings, content, carried, ticks, hash } = challenge;
    const run = startRun(game, { seed, settings, content, carried });
    const { simulation } = run;
    const scores = [runningScore(view, simulation)];
    let sliceEnd = clock.now() + SLICE_MILLISECONDS;
    for (const inputs of inputsOf(game, challenge)) {
      if (simulation.status !== 'playing') throw new RangeError('The input goes on after the game has ended.');
      run.step(...inputs);
      scores.push(runningScore(view, simulation));
      if (clock.now() < sliceEnd) continue;
      options.onProgress?.(simulation.tick / ticks);
      await new Promise((resolve) => setTimeout(resolve));
      options.signal.throwIfAborted();
      sliceEnd = clock.now() + SLICE_MILLISECONDS;
    }
    const score = scoreboard.resultOf(run);
    if (score === undefined || simulation.hash() !== hash) throw new RangeError('The replay ends in another way.');
    const { rewound } = challenge;
    const { file } = await packChallenge(challenge, undefined, words);
    return { file, run, score, rewound, scoreAt: (tick) => scores[Math.min(tick, ticks)] };
  } catch (cause) {
    options.signal.throwIfAborted();
    const isSameRules = challenge.rulesVersion === game.version;
    throw new InputError(isSameRules ? words.challengeForged : words.challengeOfOtherRules, { cause });
  }
}

/** A view's score need only make sense for a finished game, so this is undefined where it fails before that. */
export function runningScore({ score }: View, simulation: Simulation): number | undefined {
  try {
    const value = score?.of(simulation.stats(), simulation.world);
    return Number.isFinite(value) ? value : undefined;
  } catch {
    return undefined;
  }
}
