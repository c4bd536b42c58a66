import { Direction, defineGame, Position, timers } from '@tickloom/core';
import { bot } from './bot.ts';
import { Condition, Crack, Fish, Penguin, Round, Swimming, Velocity } from './components.ts';
import { input } from './input.ts';
import { invariants } from './invariants.ts';
import { ID } from './name.ts';
import { settings, TICKS_PER_SECOND } from './settings.ts';
import { setup } from './setup.ts';
import { stats } from './stats.ts';
import { bump } from './systems/bump.ts';
import { feed } from './systems/feed.ts';
import { referee } from './systems/referee.ts';
import { slide } from './systems/slide.ts';
import { steer } from './systems/steer.ts';
import { thaw } from './systems/thaw.ts';
import { text } from './text.ts';

/** The rules. They know no screen, clock or device, so they also run in tests and on the command line. */
export default defineGame({
  id: ID,
  version: 1,
  clock: TICKS_PER_SECOND,
  input,
  settings,
  players: ({ players }) => players,
  map: { blocks: () => false },
  uses: [Penguin, Position, Direction, Velocity, Swimming, Fish],
  setup,
  systems: [timers(Round, Condition, Crack), steer, slide, bump, thaw, feed, referee],
  stats,
  text,
  bot,
  invariants,
});
