import type { Component } from '@tickloom/core';
import { loadGame } from '../../load-game.ts';
import { supervise } from '../../watchdog.ts';
import type { Assignment, Plan } from '../plan.ts';
import { createResults, type Results } from '../results.ts';
import type { Sighting } from '../sighting.ts';
import { type Context, startOf } from './context.ts';
import { exploreSeed } from './explore-seed.ts';
import { type Finding, investigate } from './finding.ts';
import { findHero } from './hero.ts';
import { SeedPlayer } from './play-seeds.ts';

/** Some runs for one worker. */
export interface Batch {
  readonly plan: Plan;
  readonly assignments: readonly Assignment[];
  /** When an exploration must stop, as `Date.now` counts. */
  readonly deadline: number;
  /** Shared with the main thread: one number, for the ticks of an exploration that is under way. */
  readonly progress: Float64Array;
}

interface Worker {
  readonly context: Context;
  /** By variant. */
  readonly heroes: Map<number, Component | undefined>;
  readonly player: SeedPlayer;
}

/** A worker serves one playtest, and loads its game once. */
let loaded: Promise<Worker> | undefined;

function workerFor(plan: Plan): Promise<Worker> {
  loaded ??= loadGame(plan.where).then((game) => {
    const context = { game, plan };
    const heroes = new Map();
    return { context, heroes, player: new SeedPlayer(context, heroes) };
  });
  return loaded;
}

/** A task of the pool. */
export async function playBatch({ plan, assignments, deadline, progress }: Batch): Promise<Results> {
  const { context, heroes, player } = await workerFor(plan);
  const results = createResults();
  for (const { variant } of assignments) {
    // Always with the same seed, so that every worker finds the same.
    if (!heroes.has(variant)) heroes.set(variant, findHero(startOf(context, { variant, seed: 1 }), player.limitMs));
    const hero = heroes.get(variant);
    if (hero) results.heroes.set(variant, hero.name);
  }
  if (plan.input !== 'explore') {
    supervise(player.assign(assignments, results));
    return results;
  }
  function isTimeUp(ticks: number): boolean {
    progress[0] = ticks;
    return Date.now() >= deadline;
  }
  for (const assignment of assignments) {
    exploreSeed(context, { assignment, hero: heroes.get(assignment.variant), results, isTimeUp });
  }
  return results;
}

/** A task of the pool. */
export async function shrinkFault({ plan, sighting }: { plan: Plan; sighting: Sighting }): Promise<Finding> {
  return investigate((await workerFor(plan)).context, sighting);
}
