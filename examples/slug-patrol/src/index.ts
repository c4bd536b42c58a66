import { defineGame, drawText, freeStrides, Health, movement, pathfind, timers } from '@tickloom/core';
import { bot } from './bot.ts';
import { Garden, layOutGarden, Progress } from './garden.ts';
import { invariants } from './invariants.ts';
import { TILES } from './levels.ts';
import { ID } from './name.ts';
import { build, Cursor, input, Shaker } from './systems/build.ts';
import { hatch, Slug } from './systems/hatch.ts';
import { judge } from './systems/judge.ts';
import { munch } from './systems/munch.ts';
import { salt } from './systems/salt.ts';

export default defineGame({
  id: ID,
  version: 1,
  clock: 20,
  input,
  map: { blocks: (tile) => tile === TILES.hedge || tile === TILES.shaker },
  uses: [Progress, Garden, Slug, Health, Cursor, Shaker],
  setup: layOutGarden,
  systems: [timers(Garden, Shaker), build, hatch, pathfind({ gait: freeStrides() }), movement(), salt, munch, judge],
  stats: (world) => ({
    garden: world.resource(Progress).level + 1,
    leaves: world.resource(Progress).leaves,
    coins: world.resource(Garden).coins,
  }),
  text: (world) => drawText(world.map, (tile) => '.#oCS'[tile]),
  bot,
  invariants,
});
