import { autoplay, createSimulation, type Game, type Simulation, type SimulationOptions } from '@tickloom/core';
import { followPointer, pointer } from './demo/pointer.fixture.ts';
import { createStage, type Stage, type StageOptions } from './stage/stage.ts';

/** A tiny game and how to draw it. It is played with the pointer if its input is `pointer`, or else by its bot. */
export interface Show extends StageOptions, SimulationOptions {
  readonly game: Game;
  /** Adds the layers and aims the camera. */
  scene(stage: Stage, simulation: Simulation): void | Promise<void>;
}

const TURNS_A_SECOND = 4;
const LONGEST_FRAME_SECONDS = 0.1;

/**
 * Runs a game on a stage until the element that it returns leaves the page, as it does when a story is left or a
 * control changes. The toolbar's choice of backend arrives as `data-backend` on the document's root.
 */
export function showGame({ game, scene, ...options }: Show): HTMLElement {
  const element = document.createElement('div');
  element.className = 'stage';
  const simulation = createSimulation(game, options);
  const { world } = simulation;
  const tickSeconds = 1 / (game.clock === 'turns' ? TURNS_A_SECOND : game.clock);
  const calm = matchMedia('(prefers-reduced-motion: reduce)');
  const prefer = document.documentElement.dataset.backend === 'canvas' ? 'canvas' : 'webgl';

  async function run() {
    const stage = await createStage(element, { background: '#10131c', prefer, ...options });
    try {
      await scene(stage, simulation);
      stage.reset(world);
      const player =
        game.input === pointer ? followPointer(stage, world.unitsPerTile) : game.bot && autoplay(simulation);
      let owed = 0;
      let last = await new Promise(requestAnimationFrame);
      while (element.isConnected) {
        const now = await new Promise(requestAnimationFrame);
        const elapsed = Math.min((now - last) / 1000, LONGEST_FRAME_SECONDS);
        last = now;
        for (owed += elapsed; owed >= tickSeconds; owed -= tickSeconds) {
          simulation.step(...(player?.() ?? []));
          stage.tick(world);
        }
        stage.draw({ world, blend: owed / tickSeconds, elapsed, reducedMotion: calm.matches });
      }
    } finally {
      stage.destroy();
    }
  }

  run().catch(reportError);
  return element;
}

/** Resolves once a story's element has left the page. */
export async function removalOf(element: HTMLElement): Promise<void> {
  do await new Promise(requestAnimationFrame);
  while (element.isConnected);
}

/** A slider for `argTypes`. */
export function slider(min: number, max: number, step = 1) {
  return { control: { type: 'range', min, max, step } } as const;
}

/** A colour picker for `argTypes`. */
export const colourPicker = { control: 'color' } as const;

/** Radio buttons for `argTypes`. */
export function oneOf(...options: readonly string[]) {
  return { control: 'radio', options } as const;
}
