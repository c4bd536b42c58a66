import {
  checkRecordingSize,
  type Game,
  messageOf,
  openRun,
  type Run,
  readRecording,
  writeRecording,
} from '@tickloom/core';
import type { Database } from '../storage/database.ts';
import { newSlot, type Slot, Slots } from '../storage/slots.ts';
import type { Notice } from './notice.ts';

/** One game's saves as the menus see them: the list, the autosave, and what to say when storage fails. */
export class Saves {
  /** Newest first. */
  list: readonly Slot[] = [];
  readonly #game: Game;
  readonly #slots: Slots;
  readonly #tell: (notice?: Notice) => void;
  #autosave: Slot = newSlot('Autosave', true);
  /** Work on the slots goes in order, so that each write knows the revision of the one before. */
  #queue: Promise<unknown>;
  #isAutosaveFailing = false;

  /** `tell` is called whenever the list may have changed. */
  constructor(game: Game, database: Database, tell: (notice?: Notice) => void) {
    this.#game = game;
    this.#slots = new Slots(database, game.id);
    this.#tell = tell;
    this.#queue = this.refresh().then(() => {
      this.#autosave = this.list.find(({ isAutosave }) => isAutosave) ?? this.#autosave;
    });
  }

  /** Resolves once all that was asked for so far is done. */
  get settled(): Promise<unknown> {
    return this.#queue;
  }

  async refresh(): Promise<void> {
    // Blocked storage has no saves. It is reported when something fails to be saved.
    this.list = await this.#slots.list().catch(() => []);
    this.#tell();
  }

  autosave(run: Run): void {
    const write = this.#prepare(run);
    this.#enqueue(async () => {
      try {
        const before = this.#autosave;
        this.#autosave = await write(before);
        this.#isAutosaveFailing = false;
        if (this.#autosave.id !== before.id) this.#tellOfFork(this.#autosave);
      } catch (error) {
        if (!this.#isAutosaveFailing) this.#tellOfFailure(error);
        this.#isAutosaveFailing = true;
      }
    });
  }

  /** Saves over a slot, or into a new one with a name. */
  save(run: Run, target: Slot | string): void {
    const write = this.#prepare(run);
    const slot = typeof target === 'string' ? newSlot(target) : target;
    this.#enqueue(async () => {
      const written = await write(slot);
      if (written.id === slot.id) this.#tell({ text: `Saved as “${written.name}”.` });
      else this.#tellOfFork(written);
      await this.refresh();
    });
  }

  /** Opens a slot's latest save, or else the one before it. Says why, and resolves to nothing, if neither opens. */
  async open({ id, name }: Slot): Promise<Run | undefined> {
    await this.#queue;
    const { slot, texts } = await this.#slots.read(id);
    let problem: string | undefined;
    for (const text of texts) {
      try {
        const run = openRun(this.#game, readRecording(text));
        if (problem) this.#tell({ text: `${problem} The save before it was opened instead.`, isProblem: true });
        // Writing to a slot with a damaged text would replace its sound one.
        if (slot.isAutosave) this.#autosave = problem ? newSlot('Autosave', true) : slot;
        return run;
      } catch (error) {
        problem ??= `“${name}” cannot be opened. ${messageOf(error)}`;
      }
    }
    if (id === this.#autosave.id) this.#autosave = newSlot('Autosave', true);
    this.#tell({ text: problem ?? `“${name}” no longer exists.`, isProblem: true });
    return undefined;
  }

  /** A slot's latest text, even if it does not open. */
  async text({ id }: Slot): Promise<string> {
    return (await this.#slots.read(id)).texts.at(0) ?? '';
  }

  remove({ id }: Slot): void {
    this.#enqueue(() => this.#slots.remove(id).then(() => this.refresh()));
  }

  /** Takes the run as it is now, to be written when its turn comes. */
  #prepare(run: Run): (slot: Slot) => Promise<Slot> {
    const recording = run.recording();
    const { tick, status } = recording.state;
    const text = writeRecording(recording);
    return (slot) => {
      // A text that could never be opened must not replace one that can.
      checkRecordingSize(text.length);
      return this.#slots.write(slot, text, { tick, isFinished: status !== 'playing' });
    };
  }

  #enqueue(work: () => Promise<void>): void {
    this.#queue = this.#queue.then(work).catch((error) => this.#tellOfFailure(error));
  }

  #tellOfFork({ name }: Slot): void {
    this.#tell({ text: `Another tab has changed that save, so this game is now saved as “${name}”.` });
  }

  #tellOfFailure(error: unknown): void {
    const isFull = error instanceof Error && error.name === 'QuotaExceededError';
    const cause = isFull ? 'The browser’s storage is full.' : messageOf(error);
    this.#tell({
      text: `The game was not saved. ${cause} Earlier saves are untouched.`,
      isProblem: true,
      offersFile: true,
    });
  }
}
