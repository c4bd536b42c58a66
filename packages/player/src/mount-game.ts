import {
  messageOf,
  openRun,
  type Recording,
  type Run,
  type Simulation,
  type SimulationOptions,
  startRun,
} from '@tickloom/core';
import { randomSeed, startFromAddress } from './host/address.ts';
import { watchAttention } from './host/attention.ts';
import type { Choices } from './host/choices.ts';
import { loadSlot, openFile, openRecording, type Surroundings } from './host/commands.ts';
import { Host } from './host/host.ts';
import { listenToKeyboard } from './host/keyboard.ts';
import { listenToGamepads } from './host/pads.ts';
import { listenToPage } from './host/page-events.ts';
import { slotToContinue } from './storage/slots.ts';
import { runFrames } from './time/frame-loop.ts';
import { createInterface } from './ui/interface.tsx';
import type { View } from './view/view.ts';

/** Options of `mountGame`. */
export interface MountOptions extends Surroundings {
  /**
   * The game behind the start screen. Default: what the page's address asks for, as in `#?seed=7&preset=easy`, or else
   * a random seed and the settings that were played last.
   */
  readonly start?: SimulationOptions;
  /** What to open at once: a recording, a file as if it had been dropped on the game, or the save that Continue opens. */
  readonly open?: Recording | File | 'continue';
}

/** A game in a page. */
export interface MountedGame {
  /** Resolves once the picture is up, or the page says why it is not. */
  readonly ready: Promise<void>;
  /** The simulation on show. A restart, a load or play after a rewind replaces it. */
  readonly simulation: Simulation;
  /** The whole run so far. */
  recording(): Recording;
  /** Swaps in edited rules or another view of them, and keeps the game's state. For hot reloading. */
  reload(view: View): void;
  /** Saves, and removes everything that was added to the page. */
  destroy(): void;
}

interface Mount {
  readonly host: Host;
  readonly ready: Promise<void>;
  unmount(): void;
}

/**
 * Hosts a game inside an element, which must get its size from the page's layout: start screen, HUD, menus, sound,
 * keyboard, gamepad and touch, saves, rewind and timeline. Bad options are explained on the screen.
 */
export function mountGame(element: HTMLElement, view: View, options: MountOptions = {}): MountedGame {
  let problem: string | undefined;
  let current = mount(element, view, options, (choices) => {
    try {
      const start = options.start ?? startFromAddress(view.game, location.href) ?? { settings: choices.settings };
      return startRun(view.game, { ...start, seed: start.seed ?? randomSeed() });
    } catch (error) {
      problem = `${messageOf(error)} This is a game with the default settings instead.`;
      return startRun(view.game, { seed: randomSeed() });
    }
  });
  const { host } = current;
  const { open } = options;
  if (problem) host.tell({ text: problem, isProblem: true });
  if (open) void host.attempt(() => openAtOnce(host, open, options));

  return {
    get ready(): Promise<void> {
      return current.ready;
    },
    get simulation(): Simulation {
      return current.host.run.simulation;
    },
    recording: () => current.host.run.recording(),
    reload(next): void {
      const old = current;
      void old.host.attempt(() => {
        const run = openRun(next.game, old.host.run.recording(), { edited: true });
        const { screen } = old.host;
        old.unmount();
        current = mount(element, next, options, () => run);
        current.host.show(screen === 'crash' ? 'menu' : screen);
      });
    },
    destroy: () => current.unmount(),
  };
}

async function openAtOnce(host: Host, open: Recording | File | 'continue', surroundings: Surroundings): Promise<void> {
  if (open instanceof File) return openFile(host, open, surroundings);
  if (open !== 'continue') return openRecording(host, open);
  await host.saves.settled;
  const slot = slotToContinue(host.saves.list);
  if (slot) await loadSlot(host, slot);
}

function mount(element: HTMLElement, view: View, options: MountOptions, firstRun: (choices: Choices) => Run): Mount {
  const controller = new AbortController();
  const { signal } = controller;
  let isUpdateDue = false;
  const host: Host = new Host(view, firstRun, () => {
    if (isUpdateDue) return;
    isUpdateDue = true;
    queueMicrotask(() => {
      isUpdateDue = false;
      ui.update();
    });
  });
  host.obeysAddress = !options.start;
  const ui = createInterface(element, host, options, signal);
  const attention = watchAttention(ui.root, signal);
  listenToKeyboard(host, attention, signal);
  listenToPage(host, ui.root, options, signal);
  host.pointer.listen(ui.surface, signal);
  const pollGamepads = listenToGamepads(host, attention);

  runFrames((seconds) => {
    pollGamepads(seconds);
    host.frame(seconds);
  }, signal);

  const ready = host.picture
    .open(ui.surface, view, { signal, options: () => host.choices.options })
    .then(host.changed, (error) => host.fail(error));

  function unmount(): void {
    if (signal.aborted) return;
    controller.abort();
    host.destroy();
  }
  return { host, ready, unmount };
}
