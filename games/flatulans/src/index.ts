import { anyWay, collision, defineGame, Health, movement, randomWalk } from '@tickloom/core';
import { bot } from './bot.ts';
import { Flatulan, Player, Tally } from './components.ts';
import { onlyFlatulansMingle } from './crowds.ts';
import { input } from './input.ts';
import { settings } from './settings.ts';
import { setup } from './setup.ts';
import { stats } from './stats.ts';
import { gas } from './systems/gas.ts';
import { judge } from './systems/judge.ts';
import { preach } from './systems/preach.ts';
import { steer } from './systems/steer.ts';
import { text } from './text.ts';

export * from './components.ts';
export * from './events.ts';
export type { Figures } from './stats.ts';

/** The rules of Flatulans. */
export default defineGame({
  id: 'flatulans',
  version: 1,
  clock: 'turns',
  input,
  settings,
  capacity: ({ flatulans }) => flatulans + 1,
  uses: [Player, Flatulan, Health, Tally],
  setup,
  systems: [
    steer,
    preach,
    randomWalk({ walk: anyWay() }),
    collision({ blocks: onlyFlatulansMingle }),
    movement(),
    gas,
    judge,
  ],
  stats,
  text,
  bot,
});
