import { defineSystem, distancesTo, extendGame, type Game, startRun } from '@tickloom/core';
import { liveMegabytes } from '../harness/memory.ts';
import type { Settings, Suite, Trial } from '../harness/suite.ts';
import { limit } from '../harness/targets.ts';
import { timeEach } from '../harness/timing.ts';
import { createArena } from '../walkers/arena.ts';
import { walkersGame } from '../walkers/game.ts';

/** From one checkpoint to the next, so that every timed call pays for one snapshot and one hash. */
const TICKS = 120;
const TICKS_AN_EDIT = 10;

/** Each case's game at its base size and at ten times that. */
const CASES: Readonly<Record<string, (scale: number) => Game>> = {
  // The yard grows with the crowd. In the same yard, ten times the walkers would make a hundred times the contacts.
  entities: (scale) => walkersGame(createArena({ walkers: 2000 * scale, width: 128 * scale })),
  tiles: (scale) =>
    extendGame(walkersGame(createArena({ walkers: 10, width: 128 * scale })), { id: 'survey', append: [survey] }),
};

/** Opens or shuts a gap in the wall, and asks the way from one end of the map to the other. */
const survey = defineSystem('survey', (world) => {
  if (world.tick % TICKS_AN_EDIT !== 0) return;
  world.map.set(1, 0, world.map.isOpen(1, 0) ? 1 : 0);
  distancesTo(world, { x: 1, y: 1 }).at(world.map.width - 2, world.map.height - 2);
});

/** Both sizes run as recorded games, in one process. */
export const suite: Suite = {
  title: 'Ten times the entities or tiles',
  metrics: { time: 'x', memory: 'x' },
  cases: () => Object.keys(CASES),
  contenders: {
    tickloom(caseName, settings): Trial {
      // The first go only loads and compiles code, which would count as the small game's memory.
      const [, small, large] = [1, 1, 10].map((scale) => measure(CASES[caseName](scale), settings));
      return { figures: { time: large.time / small.time, memory: large.memory / small.memory } };
    },
  },
  targets: [limit({ metric: 'time', atMost: 12 }), limit({ metric: 'memory', atMost: 12 })],
};

function measure(game: Game, settings: Settings): { time: number; memory: number } {
  const runs = [startRun(game, { keyframeBytes: 0 })];
  function play(): void {
    for (let tick = 0; tick < TICKS; tick++) runs[0].step([]);
  }
  play();
  const { microseconds } = timeEach([undefined], { run: play }, settings);
  const held = liveMegabytes();
  runs.pop();
  return { time: microseconds, memory: held - liveMegabytes() };
}
