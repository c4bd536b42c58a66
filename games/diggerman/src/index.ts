import { collision, defineGame, legs, lifetimes, movement, pathfind, randomWalk } from '@tickloom/core';
import { onlyTilesBlock } from './bodies.ts';
import { bot } from './bot.ts';
import {
  Boulder,
  Bribe,
  Career,
  Digger,
  Downed,
  Hidden,
  Leaving,
  Loot,
  Protester,
  Schedule,
  Squirt,
} from './components.ts';
import { input } from './input.ts';
import { invariants } from './invariants.ts';
import { migrate } from './migrate.ts';
import { BODY_SIZE, LEGS, settings, TICKS_PER_SECOND } from './settings.ts';
import { setup } from './setup.ts';
import { stats } from './stats.ts';
import { arrive } from './systems/arrive.ts';
import { collect } from './systems/collect.ts';
import { comeBack } from './systems/come-back.ts';
import { depart } from './systems/depart.ts';
import { dig } from './systems/dig.ts';
import { dropBoulders } from './systems/drop-boulders.ts';
import { flySquirts } from './systems/fly-squirts.ts';
import { judge } from './systems/judge.ts';
import { protest, rest, unlessDoing } from './systems/protest.ts';
import { supply } from './systems/supply.ts';
import { takeBribes } from './systems/take-bribes.ts';
import { useTools } from './systems/use-tools.ts';
import { text } from './text.ts';

export * from './components.ts';
export * from './events.ts';
export type { Figures } from './stats.ts';
export { TILES } from './tiles.ts';

/** The rules of DiggerMan. */
export default defineGame({
  id: 'diggerman',
  version: 2,
  migrate,
  clock: TICKS_PER_SECOND,
  input,
  settings,
  players: ({ players }) => players,
  uses: [Digger, Downed, Protester, Leaving, Boulder, Squirt, Loot, Hidden, Bribe, Career, Schedule],
  setup,
  systems: [
    lifetimes(),
    comeBack,
    dig,
    protest,
    pathfind({ size: BODY_SIZE, paused: unlessDoing('leaving') }),
    randomWalk({ walk: legs(LEGS), paused: unlessDoing('wandering') }),
    collision({ blocks: onlyTilesBlock }),
    movement(),
    rest,
    depart,
    dropBoulders,
    flySquirts,
    useTools,
    takeBribes,
    collect,
    arrive,
    supply,
    judge,
  ],
  stats,
  text,
  bot,
  invariants,
});
