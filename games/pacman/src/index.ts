import {
  alongLanes,
  collision,
  defineGame,
  laneSteering,
  lanes,
  movement,
  pathfind,
  randomGoals,
  randomWalk,
  timers,
} from '@tickloom/core';
import { bot } from './bot/index.ts';
import { Chaser, Emerging, Food, Ghost, InMaze, Level, Pacman, Signaler } from './components.ts';
import { ownMap } from './content.ts';
import { input } from './input.ts';
import { invariants } from './invariants.ts';
import { lamp } from './lamp.ts';
import { migrate } from './migrate.ts';
import { settings, UNITS_PER_TILE } from './settings.ts';
import { setup } from './setup.ts';
import { stats } from './stats.ts';
import { canCatch, catchPacman } from './systems/catch-pacman.ts';
import { eat } from './systems/eat.ts';
import { emerge } from './systems/emerge.ts';
import { hunt } from './systems/hunt.ts';
import { judge } from './systems/judge.ts';
import { leave } from './systems/leave.ts';
import { look } from './systems/look.ts';
import { pace } from './systems/pace.ts';
import { regrow } from './systems/regrow.ts';
import { signal } from './systems/signal.ts';
import { steer } from './systems/steer.ts';
import { text } from './text.ts';

export * from './components.ts';
export * from './events.ts';
export { FOOD, TILES } from './maps/legend.ts';
export { type PacmanMap, type ReadMapOptions, readMap } from './maps/read-map.ts';
export type { Figures } from './stats.ts';

/** The rules of Pacman. */
export default defineGame({
  id: 'pacman',
  version: 2,
  migrate,
  input,
  settings,
  content: ownMap,
  players: ({ players }) => players,
  map: { unitsPerTile: UNITS_PER_TILE, wrap: true },
  uses: [Pacman, InMaze, Ghost, Emerging, Chaser, Signaler, Level, Food],
  setup,
  systems: [
    steer,
    look,
    signal,
    hunt,
    pace,
    laneSteering(),
    randomWalk({ walk: randomGoals({ gait: alongLanes() }) }),
    pathfind({ gait: alongLanes() }),
    collision({ shape: lanes(), blocks: canCatch }),
    movement(),
    emerge,
    timers(Level, InMaze, Chaser),
    catchPacman,
    eat,
    regrow,
    leave,
    judge,
    lamp,
  ],
  stats,
  text,
  bot,
  invariants,
});
