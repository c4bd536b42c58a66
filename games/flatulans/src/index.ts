import { anyWay, collision, defineGame, Health, movement, randomWalk } from '@tickloom/core';
import { bot } from './bot.ts';
import { Flatulan, Player, Seat, Tally, ToAct } from './components.ts';
import { onlyFlatulansMingle } from './crowds.ts';
import { input } from './input.ts';
import { invariants } from './invariants.ts';
import { isTurnUnfinished, turn } from './preachers.ts';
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

export { Flatulan, Player, Seat, Tally } from './components.ts';
export { Blasted, Converted, Fainted, Preached, Stepped } from './events.ts';
export type { Figures } from './stats.ts';

/** The rules of Flatulans. */
export default defineGame({
  id: 'flatulans',
  version: 1,
  clock: 'turns',
  input,
  settings,
  players: ({ players }) => players,
  turn,
  capacity: ({ flatulans, players }) => (flatulans + 1) * players,
  uses: [Player, Flatulan, Health, Tally, Seat, ToAct],
  setup,
  systems: [
    steer,
    preach,
    passTurn,
    randomWalk({ walk: anyWay(), paused: isTurnUnfinished }),
    collision({ blocks: onlyFlatulansMingle }),
    movement(),
    gas,
    faint,
    judge,
  ],
  stats,
  text,
  bot,
  invariants,
});
