import { autoplay, type PlayerInput } from '@tickloom/core';
import { mountGame, type View } from '@tickloom/player';
import { GAMES } from '../games.ts';
import { FRAME_MS, type OpenScene, TURNS_PER_SECOND } from './scene.ts';
import { VIEWS } from './views.ts';

const FRAMES_A_TURN = Math.round(1000 / TURNS_PER_SECOND / FRAME_MS);

/** A game in the real player, with its bot at the keyboard. */
export const open: OpenScene = async (element, { caseName, seed }) => {
  const { game, preset } = GAMES[caseName];
  const { default: view } = await VIEWS[game.id]();
  const mounted = mountGame(element, view, { start: { seed, preset } });
  await mounted.ready;
  await new Promise((resolve) => setTimeout(resolve));
  element.querySelector('form')?.requestSubmit();

  const setKeys = keyboard(element, view);
  const firstTick = mounted.simulation.tick;
  const decide = autoplay(mounted.simulation);
  let frames = 0;
  let decidedAt = -1;
  let wanted: readonly string[] | undefined;
  return {
    prepare(): void {
      const { tick, status } = mounted.simulation;
      if (status !== 'playing') throw new Error(`${caseName} ended at tick ${tick}, before all frames were timed.`);
      const isDue = game.clock === 'turns' ? frames % FRAMES_A_TURN === 0 : tick !== decidedAt;
      wanted = isDue ? actionsOf(decide()[0]) : undefined;
      decidedAt = tick;
    },
    frame(): void {
      if (wanted) setKeys(wanted);
      frames++;
    },
    // The count itself is no answer: the frames of start-up may or may not add a tick.
    answers(): string[] {
      const tick = mounted.simulation.tick - firstTick;
      const due = game.clock === 'turns' ? frames / FRAMES_A_TURN : (frames * FRAME_MS * game.clock) / 1000;
      if (Math.abs(tick - due) > 2) throw new Error(`${caseName} played ${tick} ticks in the time of ${due}.`);
      return ['kept pace'];
    },
  };
};

/** Returns the way to have exactly these actions' keys down. A pressed action is tapped. */
function keyboard(element: HTMLElement, { controls = [], game }: View): (actions: readonly string[]) => void {
  const held = new Set<string>();
  function send(type: 'keydown' | 'keyup', action: string): void {
    const code = controls.find((control) => control.action === action)?.keys[0];
    element.querySelector('.tl-player')?.dispatchEvent(new KeyboardEvent(type, { code, bubbles: true }));
  }
  return (actions) => {
    for (const action of held) if (!actions.includes(action) && held.delete(action)) send('keyup', action);
    for (const action of actions) {
      if (!held.has(action)) send('keydown', action);
      if (game.input.held?.includes(action)) held.add(action);
      else send('keyup', action);
    }
  };
}

function actionsOf(input: PlayerInput): readonly string[] {
  return 'length' in input ? input : (input.actions ?? []);
}
