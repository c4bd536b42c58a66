import {
  collision,
  defineGame,
  Health,
  Inventory,
  legs,
  lifetimes,
  movement,
  pathfind,
  randomWalk,
  timers,
} from '@tickloom/core';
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
  Partner,
  Protester,
  Schedule,
  Squirt,
} from './components.ts';
import { input } from './input.ts';
import { invariants } from './invariants.ts';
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
import { protest } from './systems/protest.ts';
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
  version: 1,
  clock: TICKS_PER_SECOND,
  input,
  settings,
  players: ({ players }) => players,
  capacity: () => 256,
  uses: [
    Digger,
    Partner,
    Downed,
    Protester,
    Leaving,
    Boulder,
    Squirt,
    Loot,
    Hidden,
    Bribe,
    Health,
    Inventory,
    Career,
    Schedule,
  ],
  setup,
  systems: [
    timers(Protester, Boulder, Schedule, Downed),
    lifetimes(),
    comeBack,
    dig,
    protest,
    pathfind({ size: BODY_SIZE }),
    randomWalk({ walk: legs(LEGS) }),
    collision({ blocks: onlyTilesBlock }),
    movement(),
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
