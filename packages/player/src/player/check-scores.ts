import { InputError, openRun, type Run, readRecording } from '@tickloom/core';
import type { Score } from '../storage/profile.ts';
import { Slices } from '../time/slices.ts';
import type { Player } from './player.ts';

/**
 * Finds out which scores from other builds of this version were played under rules that play another way. A digest
 * cannot tell, since it changes with any edit, so each score's autosave is replayed. One without a save stays unknown.
 */
export async function checkScores(player: Player, signal: AbortSignal): Promise<void> {
  const { scoreboard, library, clock } = player;
  await library.refresh();
  const slices = new Slices(clock, signal);
  for (const score of scoreboard.scores) {
    const run = scoreboard.needsCheck(score) ? await runOf(player, score) : undefined;
    if (!run) continue;
    while (run.indexed < 1) {
      run.index();
      if (slices.isOver) await slices.next();
    }
    scoreboard.noteCheck(score, run.divergences.find(({ isOfEarlierRules }) => isOfEarlierRules)?.rulesVersion);
  }
}

async function runOf({ view, library }: Player, score: Score): Promise<Run | undefined> {
  const slot = library.slots.value.find(({ id }) => id === score.run);
  try {
    return slot && openRun(view.game, readRecording(await library.text(slot)));
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}
