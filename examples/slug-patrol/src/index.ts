import { defineGame, drawText, freeStrides, movement, pathfind } from '@tickloom/core';
import { bot } from './bot.ts';
import { Garden, layOutGarden, Progress } from './garden.ts';
import { invariants } from './invariants.ts';
import { TILES } from './levels.ts';
import { ID } from './name.ts';
import { Build, build } from './systems/build.ts';
import { hatch, Slug } from './systems/hatch.ts';
import { judge } from './systems/judge.ts';
import { munch } from './systems/munch.ts';
import { Shaker, salt } from './systems/salt.ts';

export default defineGame({
  id: ID,
  clock: 20,
  input: { commands: [Build] },
  map: { blocks: (tile) => tile === TILES.hedge || tile === TILES.shaker },
  uses: [Progress, Garden, Slug, Shaker],
  setup: layOutGarden,
  systems: [build, hatch, pathfind({ gait: freeStrides() }), movement(), salt, munch, judge],
  stats: (world) => ({
    garden: world.resource(Progress).level + 1,
    leaves: world.resource(Progress).leaves,
    coins: world.resource(Garden).coins,
  }),
  text: (world) => drawText(world.map, (tile) => '.#oCS'[tile]),
  bot,
  invariants,
});
