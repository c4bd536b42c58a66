import { defineGame, timers } from '@tickloom/core';
import { bot } from './bot.ts';
import { Hero, Journey, Mushroom, STATE } from './components.ts';
import { spawnHero } from './hero.ts';
import { input } from './input.ts';
import { invariants } from './invariants.ts';
import { ID } from './name.ts';
import { physics } from './physics.ts';
import { places, startLevel } from './places.ts';
import { settings, TICKS_PER_SECOND } from './settings.ts';
import { stats } from './stats.ts';
import { carryOn } from './systems/carry-on.ts';
import { patrol } from './systems/patrol.ts';
import { touch } from './systems/touch.ts';
import { tumble } from './systems/tumble.ts';
import { text } from './text.ts';

/** The rules. They know no screen, clock or device, so they also run in tests and on the command line. */
export default defineGame({
  id: ID,
  version: 1,
  clock: TICKS_PER_SECOND,
  input,
  settings,
  uses: STATE,
  setup(world): void {
    spawnHero(world);
    startLevel(world, world.settings(settings).level);
  },
  systems: [timers(Hero, Mushroom, Journey), patrol, physics, touch, tumble, carryOn, places],
  stats,
  text,
  bot,
  invariants,
});
