import { type Component, createDice, type Dice, type Simulation } from '@tickloom/core';
import { type Fault, FaultFinder, faultFrom } from '@tickloom/core/host';
import { endlessFault } from '../../playthrough.ts';
import type { Steps } from '../../watchdog.ts';
import type { HeatRecorder } from '../heat.ts';
import type { Hold } from '../holds.ts';
import { causeOf } from '../sighting.ts';
import { holdsOf, type Trail } from './archive.ts';
import { type Novelty, noveltyOf } from './novelty.ts';
import { rollHolds } from './random-holds.ts';

/** An outing ends after this many rolls of input that lead to nothing new, or this many in all. */
const PATIENCE = 8;
const LONGEST_OUTING = 48;
/** How often a real-time game is looked at for novelty. */
const LOOKS_A_SECOND = 10;
/** After the first win, or the last new situation, it goes on for as long again, and at least this many ticks. */
const AFTERMATH_TICKS = 100_000;

/** Samples are played again from the start, so their lengths add up to at most this share of the ticks played. */
const SAMPLED_SHARE = 0.05;

/** What an exploration is given. */
export interface Expedition {
  readonly simulation: Simulation;
  readonly seed: number;
  readonly hero: Component | undefined;
  readonly heat: HeatRecorder;
  /** Asked before each outing, with the ticks played so far. */
  isOver(ticks: number): boolean;
}

/** A state that was reached, by its hash, and the way there. */
export interface Landmark {
  readonly trail: Trail | undefined;
  readonly tick: number;
  readonly hash: string;
}

/** Goes back to rarely visited states and plays on from them at random, a tick a step. */
export class Explorer implements Steps {
  ticks = 0;
  /** By cause, the soonest of each. */
  readonly faults = new Map<string, { readonly fault: Fault; readonly holds: Hold[] }>();
  quickestWin: Landmark | undefined;
  /** The latest tick that an outing ended in. */
  farthest: Landmark | undefined;
  /** The ends of some outings that found something new. */
  readonly samples: Landmark[] = [];
  /** Why the game was lost, in the loss that came latest in its game. */
  loss: { readonly tick: number; readonly reason: string } | undefined;
  /** Whether a game has ended with no verdict. */
  hasEnded = false;
  readonly #expedition: Expedition;
  readonly #dice: Dice;
  readonly #finder: FaultFinder;
  readonly #ticksBetweenLooks: number;
  #novelty: Novelty | undefined;
  #trail: Trail | undefined;
  /** What is left of the latest roll, and how much of its first hold has been played. */
  #holds: Hold[] = [];
  #held = 0;
  #rolls = 0;
  #lastNewRoll = 0;
  /** In ticks of the whole exploration. */
  #lastNewTick = 0;
  #firstWinTick = Infinity;
  #sampledTicks = 0;
  #isOut = false;
  #isDone = false;

  constructor(expedition: Expedition) {
    const { simulation, seed } = expedition;
    const { clock } = simulation.game;
    this.#expedition = expedition;
    // The game's own dice have the plain seed.
    this.#dice = createDice(~seed >>> 0);
    this.#finder = new FaultFinder(simulation);
    this.#ticksBetweenLooks = clock === 'turns' ? 1 : Math.ceil(clock / LOOKS_A_SECOND);
  }

  advance(): boolean {
    if (this.#isDone) return false;
    try {
      if (!this.#novelty) this.#begin();
      else if (this.#isOut) this.#play(this.#novelty);
      else this.#setOut(this.#novelty);
    } catch (error) {
      // The archives may be half written.
      this.#giveUp(faultFrom(error, this.#finder.part, this.#expedition.simulation.tick));
    }
    return !this.#isDone;
  }

  interrupted(): void {
    this.#giveUp(endlessFault(this.#finder.part, this.#expedition.simulation.tick));
  }

  #begin(): void {
    const { simulation, hero } = this.#expedition;
    this.#novelty = noveltyOf(simulation, hero, this.#dice);
    this.#look(this.#novelty);
  }

  #setOut(novelty: Novelty): void {
    const { simulation, isOver } = this.#expedition;
    const progressAt = Math.min(this.#firstWinTick, this.#lastNewTick);
    this.#isDone = isOver(this.ticks) || this.ticks > progressAt + Math.max(AFTERMATH_TICKS, progressAt);
    if (this.#isDone) return;
    const { state, trail } = novelty.choose();
    simulation.loadState(state);
    this.#trail = trail;
    this.#holds = [];
    this.#held = 0;
    this.#rolls = 0;
    this.#lastNewRoll = 0;
    this.#isOut = true;
  }

  #play(novelty: Novelty): void {
    const { simulation } = this.#expedition;
    if (this.#holds.length === 0) {
      this.#holds = rollHolds(simulation, this.#dice);
      this.#rolls++;
    }
    const [{ inputs, ticks }] = this.#holds;
    this.#trail = { inputs, ticks: this.#held + 1, before: this.#held > 0 ? this.#trail?.before : this.#trail };
    this.#held = (this.#held + 1) % ticks;
    if (this.#held === 0) this.#holds.shift();
    this.ticks++;

    const fault = this.#finder.step(inputs);
    if (fault) this.#note(fault);
    else if (simulation.status !== 'playing' || this.#isTired) this.#comeBack();
    else if (simulation.tick % this.#ticksBetweenLooks === 0) this.#look(novelty);
  }

  get #isTired(): boolean {
    return this.#holds.length === 0 && (this.#rolls >= LONGEST_OUTING || this.#rolls - this.#lastNewRoll >= PATIENCE);
  }

  #look(novelty: Novelty): void {
    const { simulation, heat } = this.#expedition;
    heat.look(simulation.world);
    this.#finder.part = simulation.game.novelty ? 'novelty' : 'stats';
    if (!novelty.visit(this.#trail)) return;
    this.#lastNewRoll = this.#rolls;
    this.#lastNewTick = this.ticks;
  }

  #comeBack(): void {
    const { simulation, heat } = this.#expedition;
    const { tick, status, world } = simulation;
    const landmark = (): Landmark => ({ trail: this.#trail, tick, hash: simulation.hash() });
    this.#isOut = false;
    if (tick > (this.farthest?.tick ?? 0)) this.farthest = landmark();
    if (this.#lastNewRoll > 0 && this.#sampledTicks + tick <= this.ticks * SAMPLED_SHARE) {
      this.samples.push(landmark());
      this.#sampledTicks += tick;
    }
    if (status === 'playing') return;
    heat.look(world);
    if (status === 'won') this.#firstWinTick = Math.min(this.#firstWinTick, this.ticks);
    if (status === 'won' && tick < (this.quickestWin?.tick ?? Infinity)) this.quickestWin = landmark();
    this.hasEnded ||= status === 'over';
    if (status === 'lost' && tick > (this.loss?.tick ?? 0)) this.loss = { tick, reason: world.reason };
    const fault = this.#finder.finish();
    if (fault) this.#note(fault);
  }

  #note(fault: Fault): void {
    const cause = causeOf(fault);
    const soonest = this.faults.get(cause)?.fault.tick ?? Infinity;
    if (fault.tick < soonest) this.faults.set(cause, { fault, holds: holdsOf(this.#trail) });
    this.#isOut = false;
  }

  #giveUp(fault: Fault): void {
    this.#note(fault);
    this.#isDone = true;
  }
}
