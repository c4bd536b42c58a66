import { createSimulation } from '@tickloom/core';
import { playBot } from '@tickloom/testing';
import game, { Happened } from '../index.ts';
import { createBot } from './index.ts';

const HARM = new Set(['bitten', 'fended', 'poisoned']);
const TEN_MINUTES = 12_000;

/** Plays seeds 0 to `seeds` - 1 with a bot of some habits. `harm` and `seconds` are means over all the games. */
export function measure(playerClass, habits, seeds, settings = {}) {
  const result = { won: 0, lost: 0, harm: 0, seconds: 0 };
  for (let seed = 0; seed < seeds; seed++) {
    const sim = createSimulation(
      { ...game, bot: createBot(habits) },
      { seed, settings: { class: playerClass, ...settings } },
    );
    const tally = () => {
      for (const { outcome, amount } of sim.world.events(Happened))
        if (HARM.has(outcome)) result.harm += amount / seeds;
    };
    playBot(sim, { limit: TEN_MINUTES, until: tally });
    tally();
    if (sim.status !== 'playing') result[sim.status]++;
    result.seconds += sim.tick / game.clock / seeds;
  }
  return result;
}
