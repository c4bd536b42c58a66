import {
  anyHeading,
  collision,
  defineGame,
  freeStrides,
  lifetimes,
  movement,
  pathfind,
  randomWalk,
  straightLines,
  timers,
  without,
} from '@tickloom/core';
import { isFollowing, shape, zombiesBlockZombies } from './bodies.ts';
import { bot } from './bot/index.ts';
import { Fire, Floor, LineWalker, Master, Out, Player, Scent, Zombie } from './components.ts';
import { input } from './input.ts';
import { invariants } from './invariants.ts';
import { lighting } from './lighting.ts';
import { migrate } from './migrate.ts';
import { settings, UNITS_PER_TILE } from './settings.ts';
import { setup } from './setup.ts';
import { stats } from './stats.ts';
import { amble } from './systems/amble.ts';
import { burn } from './systems/burn.ts';
import { handleTraps } from './systems/handle-traps.ts';
import { hunt } from './systems/hunt.ts';
import { judge } from './systems/judge.ts';
import { makeNoise } from './systems/make-noise.ts';
import { sniff } from './systems/sniff.ts';
import { springTraps } from './systems/spring-traps.ts';
import { steer } from './systems/steer.ts';
import { text } from './text.ts';
import { blocks } from './tiles.ts';

export * from './components.ts';
export * from './events.ts';
export type { Figures } from './stats.ts';
export { TILES, TRAPS } from './tiles.ts';

/** The rules of Zombie House. */
export default defineGame({
  id: 'zombie-house',
  version: 2,
  migrate,
  input,
  settings,
  players: ({ players }) => players,
  map: { blocks, unitsPerTile: UNITS_PER_TILE },
  uses: [Player, Out, Zombie, Fire, Floor, Scent],
  setup,
  systems: [
    steer,
    handleTraps,
    sniff,
    hunt,
    randomWalk({ walk: anyHeading(), among: [without(LineWalker)], paused: isFollowing }),
    randomWalk({ name: 'lineWalk', walk: straightLines(), among: [LineWalker], paused: isFollowing }),
    amble,
    pathfind({ gait: freeStrides() }),
    collision({ shape, blocks: zombiesBlockZombies }),
    makeNoise,
    springTraps,
    movement(),
    burn,
    judge,
    lifetimes(),
    timers(Master),
    lighting,
  ],
  invariants,
  stats,
  text,
  bot,
});
