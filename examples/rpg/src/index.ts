import { Collider, Direction, defineGame, Health, Intent, Inventory, LightSource, timers } from '@tickloom/core';
import { bot } from './bot.ts';
import { Chest, Hero, Legacy, Loot, Monster, Quest, Talker } from './components.ts';
import { input } from './input.ts';
import { invariants } from './invariants.ts';
import { ID } from './name.ts';
import { places, TILES } from './places.ts';
import { TICKS_PER_SECOND } from './settings.ts';
import { stats } from './stats.ts';
import { act } from './systems/act.ts';
import { gather } from './systems/gather.ts';
import { hunt } from './systems/hunt.ts';
import { ringBell, wakeKing } from './systems/story.ts';
import { walk } from './systems/walk.ts';
import { talk } from './talk/index.ts';
import { text } from './text.ts';

/** The rules. They know no screen, clock or device, so they also run in tests and on the command line. */
export default defineGame({
  id: ID,
  version: 1,
  clock: TICKS_PER_SECOND,
  input,
  map: { blocks: (tile) => tile === TILES.Solid },
  uses: [
    Hero,
    Monster,
    Talker,
    Chest,
    Loot,
    Quest,
    Legacy,
    Health,
    Inventory,
    Collider,
    Direction,
    Intent,
    LightSource,
  ],
  carry: [Legacy],
  setup: (world) => places.enter(world, 'town'),
  systems: [talk, ...talk.pauses([timers(Hero, Monster), walk, act, hunt, gather, wakeKing]), places, ringBell],
  stats,
  text,
  invariants,
  bot,
});
