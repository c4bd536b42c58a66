import { autoplay, type Component } from '@tickloom/core';
import { resolveInput } from '@tickloom/core/host';
import { Playthrough } from '../../playthrough.ts';
import type { Steps } from '../../watchdog.ts';
import { HeatRecorder } from '../heat.ts';
import { HoldLog } from '../holds.ts';
import type { Assignment } from '../plan.ts';
import { addSighting, heatOf, type Outcome, type Results } from '../results.ts';
import { type Context, IMPATIENT_MS, startOf } from './context.ts';

/** Checking restores doubles the work, so it is done for the seeds 1, 11, 21 and so on. */
const SEEDS_A_RESTORE_CHECK = 10;
/** How often a real-time game is looked at for the heat maps. */
const LOOKS_A_SECOND = 5;

interface Current {
  readonly assignment: Assignment;
  readonly playthrough: Playthrough;
  readonly log: HoldLog;
  readonly heat: HeatRecorder;
}

/** Lets the bot or random input play some seeds, one after another, and adds what came of them to some results. */
export class SeedPlayer implements Steps {
  limitMs: number | undefined;
  readonly #context: Context;
  readonly #heroes: ReadonlyMap<number, Component | undefined>;
  #results: Results | undefined;
  #waiting: Assignment[] = [];
  #current: Current | undefined;
  #retried: Assignment | undefined;

  constructor(context: Context, heroes: ReadonlyMap<number, Component | undefined>) {
    this.#context = context;
    this.#heroes = heroes;
  }

  /** Sets what to play in the next steps. */
  assign(assignments: readonly Assignment[], results: Results): this {
    this.#waiting = assignments.toReversed();
    this.#results = results;
    return this;
  }

  advance(): boolean {
    if (this.#current?.playthrough.advance()) return true;
    if (!this.#results) return false;
    if (this.#current) conclude(this.#current, this.#results);
    const assignment = this.#waiting.pop();
    this.#current = assignment && this.#start(assignment, this.#results);
    return this.#current !== undefined;
  }

  interrupted(): void {
    const current = this.#current;
    if (!current) return;
    if (this.limitMs === undefined && current.assignment !== this.#retried) {
      // It may be the machine that stalled, so the seed gets a second try.
      this.#retried = current.assignment;
      this.#waiting.push(current.assignment);
      this.#current = undefined;
      return;
    }
    current.playthrough.interrupted();
    this.limitMs = IMPATIENT_MS;
  }

  #start(assignment: Assignment, results: Results): Current {
    const { game, plan } = this.#context;
    const { seed, variant } = assignment;
    const log = new HoldLog();
    const heat = new HeatRecorder(heatOf(results, variant), this.#heroes.get(variant));
    const ticksBetweenLooks = game.clock === 'turns' ? 1 : Math.ceil(game.clock / LOOKS_A_SECOND);
    const playthrough = new Playthrough({
      start: startOf(this.#context, assignment),
      checksRestores: seed % SEEDS_A_RESTORE_CHECK === 1,
      playerOf(simulation) {
        const next = autoplay(simulation, plan.input === 'bot' ? 'bot' : 'random', seed);
        return () => {
          if (simulation.tick >= plan.ticks) return undefined;
          if (simulation.tick % ticksBetweenLooks === 0) heat.look(simulation.world);
          // A bot's handles would not outlive shrinking, which changes when entities are born.
          const inputs = next().map((input) => resolveInput(simulation, input));
          log.add(inputs);
          return inputs;
        };
      },
    });
    return { assignment, playthrough, log, heat };
  }
}

function conclude({ assignment, playthrough, log, heat }: Current, results: Results): void {
  const { simulation, fault } = playthrough;
  if (fault) addSighting(results, { ...assignment, fault, holds: log.holds });
  else if (simulation) heat.look(simulation.world);
  results.outcomes.push(outcomeOf(assignment, playthrough));
}

/** How a playthrough that is over went. */
export function outcomeOf(assignment: Assignment, { simulation, fault, refusal }: Playthrough): Outcome {
  const ticks = simulation?.tick ?? 0;
  const common = { ...assignment, length: ticks, ticks, reason: '' };
  if (fault) return { ...common, ending: 'faulted' };
  if (!simulation) return { ...common, ending: 'refused', reason: refusal ?? '' };
  const { status, world } = simulation;
  return { ...common, ending: status === 'playing' ? 'unfinished' : status, reason: world.reason };
}
