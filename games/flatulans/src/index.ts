import { anyWay, collision, defineGame, movement, randomWalk, when } from '@tickloom/core';
import { bot } from './bot.ts';
import { Flatulan, Player, Tally, ToAct } from './components.ts';
import { onlyFlatulansMingle } from './crowds.ts';
import { input } from './input.ts';
import { invariants } from './invariants.ts';
import { migrate } from './migrate.ts';
import { haveAllActed, turn } from './preachers.ts';
import { settings } from './settings.ts';
import { setup } from './setup.ts';
import { stats } from './stats.ts';
import { faint } from './systems/faint.ts';
import { gas } from './systems/gas.ts';
import { judge } from './systems/judge.ts';
import { passTurn } from './systems/pass-turn.ts';
import { preach } from './systems/preach.ts';
import { steer } from './systems/steer.ts';
import { text } from './text.ts';

export * from './components.ts';
export * from './events.ts';
export type { Figures } from './stats.ts';

/** The rules of Flatulans. */
export default defineGame({
  id: 'flatulans',
  version: 2,
  migrate,
  clock: 'turns',
  input,
  settings,
  players: ({ players }) => players,
  turn,
  uses: [Player, Flatulan, ToAct, Tally],
  setup,
  systems: [
    steer,
    preach,
    passTurn,
    when(haveAllActed, [
      randomWalk({ walk: anyWay() }),
      collision({ blocks: onlyFlatulansMingle }),
      movement(),
      gas,
      faint,
    ]),
    judge,
  ],
  stats,
  text,
  bot,
  invariants,
});
