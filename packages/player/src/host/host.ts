import { messageOf, type Run } from '@tickloom/core';
import { Speaker } from '../audio/speaker.ts';
import { ActionBuffer } from '../input/action-buffer.ts';
import { Database } from '../storage/database.ts';
import { KeptFiles } from '../storage/kept-files.ts';
import type { Score } from '../storage/profile.ts';
import { RefreshTimer } from '../time/refresh-timer.ts';
import { Transport } from '../time/transport.ts';
import type { Importer } from '../view/importer.ts';
import type { View } from '../view/view.ts';
import { Choices } from './choices.ts';
import { Narrator } from './narrator.ts';
import type { Notice } from './notice.ts';
import { Picture } from './picture.ts';
import { Pointer } from './pointer.ts';
import { Saves } from './saves.ts';

const AUTOSAVE_SECONDS = 2;
/** The last effects play out, and hands leave the keys, before the menu opens. */
const ENDING_SECONDS = 1.2;
/** How much of a frame may go into indexing a file's history. */
const INDEXING_MILLISECONDS = 8;

export type Screen = 'start' | 'play' | 'menu' | 'timeline' | 'crash';

/** Opens over the start screen or the menu. */
export type Page =
  | { readonly kind: 'settings' | 'saves' | 'options' | 'keys' | 'scores' | 'help' | 'panel' }
  | { readonly kind: 'import'; readonly importer: Importer; readonly file?: File };

/** How the clock goes during play: by itself, not until the next key, or one tick a key. */
export type Pace = 'running' | 'waiting' | 'frozen';

/** One mounted game: which screen it is on, and what happens in a frame there. The interface only reflects this. */
export class Host {
  screen: Screen = 'start';
  page: Page | undefined;
  pace: Pace = 'running';
  /** The page that Back has just closed, whose entry in the menu gets the focus again. */
  closedPage: Page | undefined;
  isRewinding = false;
  isInspecting = false;
  /** Whether the page's address chooses the first game. If not, no link can. */
  obeysAddress = true;
  /** How fast the timeline plays, or 0 while it is paused. */
  replaySpeed = 0;
  notice: Notice | undefined;
  /** Why the game stopped, on the crash screen. */
  crash = '';
  /** The score of the game that has just ended. */
  score: Score | undefined;

  readonly view: View;
  readonly choices: Choices;
  readonly saves: Saves;
  readonly files: KeptFiles;
  readonly input: ActionBuffer;
  readonly transport: Transport;
  readonly narrator: Narrator;
  readonly picture = new Picture();
  readonly pointer: Pointer = new Pointer(this);
  readonly speaker: Speaker = new Speaker(({ kind, name }) =>
    this.tell({
      text: `The sound ${name} could not be ${kind === 'load' ? 'loaded' : 'synthesized'}.`,
      isProblem: true,
    }),
  );
  /** Asks for the interface to be brought up to date. */
  readonly changed: () => void;
  /** The parts of the interface that follow a running game, called about ten times a second. */
  readonly followers = new Set<() => void>();
  readonly #refreshTimer = new RefreshTimer();
  readonly #database = new Database();
  /** Where Back leads from the menu. */
  #behindMenu: 'start' | 'play' = 'start';
  /** Where closing the timeline goes back to. */
  #tickBeforeTimeline = 0;
  #isUnsaved = false;
  #secondsSinceSave = 0;
  #secondsSinceEnd = 0;

  constructor(view: View, firstRun: (choices: Choices) => Run, changed: () => void) {
    this.view = view;
    this.changed = changed;
    this.choices = new Choices(view, (wasKept) => this.#onChoice(wasKept));
    this.saves = new Saves(view.game, this.#database, (notice) => (notice ? this.tell(notice) : changed()));
    this.files = new KeptFiles(this.#database, view.game.id);
    this.input = new ActionBuffer(view.game);
    this.narrator = new Narrator(view, this.speaker);
    this.transport = new Transport(firstRun(this.choices), {
      ticked: () => this.#onTick(),
      jumped: () => this.picture.reset(this.run.simulation.world),
    });
    this.#onChoice(true);
  }

  get run(): Run {
    return this.transport.run;
  }

  tell(notice: Notice | undefined): void {
    this.notice = notice;
    this.changed();
  }

  /** Does something that a user asked for, and tells them why if it fails. */
  async attempt(work: () => unknown): Promise<void> {
    try {
      await work();
    } catch (error) {
      this.tell({ text: messageOf(error), isProblem: true });
    }
  }

  /** Replaces the run. A real-time game that is under way then waits for a key. */
  load(run: Run, screen: Screen): void {
    this.#autosave();
    this.transport.load(run);
    this.score = undefined;
    this.pace = 'running';
    if (run.lastTick > 0) this.#waitForKey();
    this.show(screen);
  }

  show(screen: Screen, page?: Page): void {
    if (screen === 'play') this.narrator.describe(this.run.simulation.world);
    else this.#autosave();
    if (screen !== 'menu') this.#behindMenu = screen === 'start' ? 'start' : 'play';
    if (screen === 'timeline') this.#tickBeforeTimeline = this.run.simulation.tick;
    if (page?.kind === 'saves') void this.saves.settled.then(() => this.saves.refresh());
    this.closedPage = screen === this.screen ? this.page : undefined;
    this.screen = screen;
    this.page = page;
    this.replaySpeed = 0;
    this.transport.cancelScrub();
    this.#secondsSinceEnd = 0;
    this.input.players = this.view.game.players(this.run.simulation.settings);
    this.releaseAll();
  }

  /** What Esc and the gamepad's B do. */
  back(): void {
    if (this.page) this.show(this.screen);
    else if (this.screen === 'menu' && this.run.simulation.status === 'playing') this.show(this.#behindMenu);
    else {
      if (this.screen === 'timeline') this.transport.seek(this.#tickBeforeTimeline);
      this.show('menu');
    }
  }

  setPace(pace: Pace): void {
    this.pace = pace;
    this.changed();
  }

  /** Plays on from the tick that the timeline shows. */
  takeOver(): void {
    this.#waitForKey();
    this.#isUnsaved = true;
    this.show('play');
  }

  /** Any key, button or tap was pressed during play. A turn is taken at once, before any later key has its effect. */
  nudge(): void {
    if (this.isRewinding) return;
    if (this.pace === 'waiting') this.setPace('running');
    else if (this.pace === 'frozen') this.#guard(() => this.transport.step(this.input.take()));
    else if (this.view.game.clock === 'turns') this.#guard(() => this.transport.play(0, this.input, 1));
  }

  setRewinding(isRewinding: boolean): void {
    if (isRewinding && this.screen === 'menu' && !this.page) this.show('play');
    if (isRewinding === this.isRewinding || this.screen !== 'play') return;
    this.isRewinding = isRewinding;
    this.#isUnsaved = true;
    if (isRewinding) this.#guard(() => this.transport.beginRewind());
    else this.narrator.describe(this.run.simulation.world);
    this.changed();
  }

  releaseAll(): void {
    this.input.clear();
    this.pointer.heldKeys.clear();
    this.isRewinding = false;
    this.changed();
  }

  frame(seconds: number): void {
    if (!this.picture.stage || this.screen === 'crash') return;
    this.#guard(() => {
      const isMoving = this.screen === 'play' ? this.#play(seconds) : this.#replay(seconds);
      const isTicking = this.screen === 'play' && this.pace === 'running' && this.view.game.clock !== 'turns';
      if (!isTicking || this.isRewinding) this.#index();
      if (this.narrator.fadeCues(seconds) && this.screen !== 'play') this.changed();
      const { world } = this.run.simulation;
      const { reducedMotion } = this.choices;
      this.picture.draw({ world, blend: this.transport.blend, elapsed: isMoving ? seconds : 0, reducedMotion });
      if (this.screen === 'play' && this.#refreshTimer.isDue(seconds)) for (const follow of this.followers) follow();
    });
  }

  /** Stops on an error that is no fault of the user's, and offers the recording. */
  fail(error: unknown): void {
    this.crash = messageOf(error);
    this.show('crash');
  }

  destroy(): void {
    this.#autosave();
    this.speaker.destroy();
    void this.saves.settled.then(() => this.#database.close());
  }

  #waitForKey(): void {
    if (this.view.game.clock !== 'turns') this.pace = 'waiting';
  }

  #play(seconds: number): boolean {
    if (this.isRewinding) {
      this.transport.rewind(seconds);
      this.input.take();
    } else if (this.pace === 'running') {
      this.pointer.followKeys(seconds);
      this.pointer.aim();
      this.transport.play(seconds, this.input, this.choices.preferences.speed);
    } else this.transport.settle(seconds);

    this.#secondsSinceSave += seconds;
    if (this.#secondsSinceSave >= AUTOSAVE_SECONDS && !this.isRewinding) this.#autosave();
    const hasEnded = this.run.simulation.status !== 'playing' && !this.isRewinding;
    this.#secondsSinceEnd = hasEnded ? this.#secondsSinceEnd + seconds : 0;
    if (this.#secondsSinceEnd >= ENDING_SECONDS) this.show('menu');
    return true;
  }

  #replay(seconds: number): boolean {
    if (this.replaySpeed === 0) return false;
    if (!this.transport.replay(seconds, this.replaySpeed)) this.replaySpeed = 0;
    this.changed();
    return true;
  }

  #index(): void {
    if (this.run.indexed === 1) return;
    const deadline = performance.now() + INDEXING_MILLISECONDS;
    while (this.run.indexed < 1 && performance.now() < deadline) this.transport.index();
    this.changed();
  }

  #onTick(): void {
    const { world, status, game } = this.run.simulation;
    this.picture.tick(world);
    if (this.replaySpeed <= 2) this.narrator.react(world);
    if (this.screen !== 'play') return;
    this.#isUnsaved = true;
    if (status !== 'playing') this.score = this.choices.enterScore(this.run);
    this.#refreshTimer.ticked({ isUrgent: game.clock === 'turns' || this.pace === 'frozen' });
  }

  #onChoice(wasKept: boolean): void {
    const { muted, volume } = this.choices.preferences;
    this.speaker.setVolume(muted ? 0 : volume);
    this.picture.invalidate();
    if (!wasKept)
      this.notice ??= { text: 'The browser does not let options and scores be saved. They last for this visit.' };
    this.changed();
  }

  #autosave(): void {
    // A run that has not begun is worth less than the save that it would replace.
    const isDue = this.#isUnsaved && this.run.lastTick > 0;
    this.#isUnsaved = false;
    this.#secondsSinceSave = 0;
    if (isDue) this.saves.autosave(this.transport.present);
  }

  #guard(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.fail(error);
    }
  }
}
