import { autoplay, createSimulation, type PlayerInput, type Simulation, type Snapshot } from '@tickloom/core';
import { GAMES, LARGEST } from '../../games.ts';
import type { Suite, Trial } from '../../harness/suite.ts';
import { limit } from '../../harness/targets.ts';
import { timeEach } from '../../harness/timing.ts';

const PLAY_SECONDS = { full: 120, quick: 10 };
const REAL_TIME = Object.keys(GAMES).filter((name) => GAMES[name].game.clock !== 'turns');

/** One game as its bot played it. */
interface Played {
  readonly simulation: Simulation;
  readonly start: Snapshot;
  readonly inputs: readonly PlayerInput[][];
  readonly hash: string;
}

/** Only the replay of the bot's input is on the clock, and it must come to the bot's own hashes. */
export const suite: Suite = {
  title: 'Headless speed under recorded bot input',
  metrics: { speed: 'x real time' },
  cases: () => REAL_TIME,
  contenders: {
    tickloom(caseName, settings): Trial {
      const seconds = settings.quick ? PLAY_SECONDS.quick : PLAY_SECONDS.full;
      const games = playFor(seconds, caseName);
      const prepare = ({ simulation, start }: Played): void => simulation.restore(start);
      const { microseconds } = timeEach(
        games,
        { prepare, run: replay, warmUpCalls: games.length, passes: 3 },
        settings,
      );
      if (games.some(({ simulation, hash }) => simulation.hash() !== hash)) {
        throw new Error(`A replay of ${caseName} did not come to the hash of the game that was played.`);
      }
      return {
        figures: { speed: (seconds * 1e6) / (microseconds * games.length) },
        answers: games.map(({ hash }) => hash),
      };
    },
  },
  targets: [
    limit({ metric: 'speed', cases: REAL_TIME.filter((name) => name !== LARGEST), atLeast: 500 }),
    limit({ metric: 'speed', cases: [LARGEST], atLeast: 100 }),
  ],
};

/** When a game ends, the bot goes on with the next seed. */
function playFor(seconds: number, caseName: string): Played[] {
  const { game, preset } = GAMES[caseName];
  const games: Played[] = [];
  for (let ticksLeft = seconds * Number(game.clock); ticksLeft > 0; ) {
    const simulation = createSimulation(game, { seed: games.length + 1, preset });
    const start = simulation.snapshot();
    const decide = autoplay(simulation);
    const inputs: PlayerInput[][] = [];
    for (; ticksLeft > 0 && simulation.status === 'playing'; ticksLeft--) {
      // The copy pins down a list that the bot reuses.
      const input = structuredClone(decide());
      inputs.push(input);
      simulation.step(...input);
    }
    games.push({ simulation, start, inputs, hash: simulation.hash() });
  }
  return games;
}

function replay({ simulation, inputs }: Played): void {
  for (const input of inputs) simulation.step(...input);
}
