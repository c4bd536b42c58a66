import { type Game, type PlayerInput, type Simulation, startRun } from '@tickloom/core';
import { autoplaySeat } from '@tickloom/core/host';
import { createStage, type Stage } from '@tickloom/renderer';
import { GAMES } from '../games.ts';
import { matchOf, Party } from '../online/party.ts';
import { FRAME_MS, type OpenScene } from './scene.ts';
import { VIEWS } from './views.ts';

const ROUND_TRIP = 150;
const elapsed = FRAME_MS / 1000;

/** The bot plays the first seat of two, and the second changes its mind in every tick. */
export const openOnline: OpenScene = async (element, { caseName, seed }) => {
  const { game, preset } = GAMES[caseName];
  const party = new Party(game, { seed, preset, settings: { players: 2 } }, ROUND_TRIP);
  const [own, other] = party.seats;
  const match = matchOf(own);
  const { world } = match.simulation;
  const stage = await openStage(element, match.simulation);
  const decide = autoplaySeat(match.simulation, { player: 0 });
  let input: PlayerInput = [];
  other.input = fidget(game);
  const hooks = { input: () => input, onTick: (isRerun: boolean) => void (isRerun || stage.tick(world)) };
  return {
    prepare(): void {
      party.pass(1, [other]);
      matchOf(own);
      input = decide();
    },
    frame(): void {
      own.room.update(hooks);
      stage.draw({ world, blend: match.alpha, elapsed });
    },
  };
};

/** The same two players at one device. */
export const openOffline: OpenScene = async (element, { caseName, seed }) => {
  const { game, preset } = GAMES[caseName];
  const run = startRun(game, { seed, preset, settings: { players: 2 } });
  const { simulation } = run;
  const stage = await openStage(element, simulation);
  const decide = autoplaySeat(simulation, { player: 0 });
  const other = fidget(game);
  let input: PlayerInput = [];
  let position = 0;
  return {
    prepare(): void {
      if (simulation.status !== 'playing') throw new Error(`${caseName} ended before all frames were timed.`);
      input = decide();
    },
    frame(): void {
      position += elapsed * Number(game.clock);
      while (simulation.tick + 1 <= position && simulation.status === 'playing') {
        run.step(input, other());
        stage.tick(simulation.world);
      }
      stage.draw({ world: simulation.world, blend: position % 1, elapsed });
    },
  };
};

async function openStage(element: HTMLElement, { game, world }: Simulation): Promise<Stage> {
  const { default: view } = await VIEWS[game.id]();
  const stage = await createStage(element, view.stage);
  await view.scene(stage, { options: () => view.options?.defaults ?? {} });
  stage.reset(world);
  return stage;
}

function fidget({ input: { held = [] } }: Game): () => PlayerInput {
  let count = 0;
  return () => [held[count++ % 4]];
}
