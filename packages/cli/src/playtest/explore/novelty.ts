import { type Component, type Dice, Position, type Simulation } from '@tickloom/core';
import { Archive, type Cell, type Trail } from './archive.ts';
import { type Figure, hashPlaces, worldFigures } from './figures.ts';

/** A figure that has had more values than this is restless, like a clock or the places of wandering monsters. */
const CALM_VALUES = 24;
/** About what the states of one archive may take, and the most that it holds however small they are. */
const ARCHIVE_BYTES = 64_000_000;
const MAX_CELLS = 4000;
const MIN_CELLS = 64;
/** A saved state has an array for each field. */
const ARRAY_BYTES = 200;

/** Tells new situations from known ones, and keeps states to go back to. */
export interface Novelty {
  /** Notes the state that the simulation is in, and says whether anything about it is new. */
  visit(trail: Trail | undefined): boolean;
  /** Begins an outing, and says from where. */
  choose(): Cell;
}

/** The game's own measure, or else one made from its stats and from where things are. */
export function noveltyOf(simulation: Simulation, hero: Component | undefined, dice: Dice): Novelty {
  const { game, world } = simulation;
  if (!game.novelty) return new DefaultNovelty(simulation, hero, dice);
  const archive = new Archive(capacityFor(simulation), dice);
  return {
    visit: (trail) => archive.visit('', JSON.stringify(game.novelty?.(world)), simulation, trail),
    choose(): Cell {
      archive.beginOuting();
      return archive.choose();
    },
  };
}

/**
 * It cannot know which figures mean progress, so it keeps three archives and shares the outings among them. One that
 * fills with noise then wastes only its share.
 */
class DefaultNovelty implements Novelty {
  readonly #simulation: Simulation;
  readonly #dice: Dice;
  readonly #place: () => number;
  /** The hero's tile, grouped by all calm figures together: each place is new again with each new key. */
  readonly #situations: Archive;
  /** The hero's tile alone. */
  readonly #places: Archive;
  /** The values of each stat and each calm figure alone, so a higher score is worth going back to. */
  readonly #values: Archive;
  readonly #figures: readonly Figure[];
  /** The values that each stat and figure has had, until it is restless. */
  readonly #seen = new Map<string | number, Set<number | string>>();
  #lastPlace = Number.NaN;
  readonly #lastValues = new Map<string | number, number | string>();

  constructor(simulation: Simulation, hero: Component | undefined, dice: Dice) {
    const { world } = simulation;
    const capacity = capacityFor(simulation);
    const isPlaced = world.declarations.includes(Position);
    this.#simulation = simulation;
    this.#dice = dice;
    this.#place = isPlaced ? () => hashPlaces(world, world.query(Position, hero ?? Position)) : () => 0;
    this.#situations = new Archive(capacity, dice);
    this.#places = new Archive(capacity, dice);
    this.#values = new Archive(Math.ceil(capacity / 4), dice);
    this.#figures = worldFigures(world, hero);
  }

  visit(trail: Trail | undefined): boolean {
    const simulation = this.#simulation;
    const readings: [string | number, number | string][] = Object.entries(simulation.stats());
    this.#figures.forEach((figure, index) => {
      if (this.#isCalm(index)) readings.push([index, figure.read()]);
    });
    let situation = '';
    let isNew = false;
    for (const [name, value] of readings) {
      if (this.#lastValues.get(name) !== value) isNew = this.#noteValue(name, value, trail) || isNew;
      if (this.#isCalm(name)) situation += `${value},`;
    }
    const place = this.#place();
    if (place !== this.#lastPlace) isNew = this.#places.visit('', String(place), simulation, trail) || isNew;
    this.#lastPlace = place;
    return this.#situations.visit(situation, String(place), simulation, trail) || isNew;
  }

  choose(): Cell {
    const archives = [this.#situations, this.#situations, this.#situations, this.#places, this.#values];
    for (const archive of archives) archive.beginOuting();
    return this.#dice.pick(archives.filter(({ isEmpty }) => !isEmpty)).choose();
  }

  #isCalm(name: string | number): boolean {
    return (this.#seen.get(name)?.size ?? 0) <= CALM_VALUES;
  }

  #noteValue(name: string | number, value: number | string, trail: Trail | undefined): boolean {
    this.#lastValues.set(name, value);
    if (this.#isCalm(name)) {
      this.#seen.set(name, (this.#seen.get(name) ?? new Set<number | string>()).add(value));
      // Situations that it told apart are now the same.
      if (!this.#isCalm(name)) this.#situations.clear();
    }
    return this.#values.visit(String(name), String(value), this.#simulation, trail);
  }
}

function capacityFor(simulation: Simulation): number {
  const fields = simulation.game.uses.reduce((sum, declaration) => sum + Object.keys(declaration.fields).length, 1);
  const bytes = fields * (ARRAY_BYTES + Float64Array.BYTES_PER_ELEMENT * simulation.snapshot().entities.length);
  return Math.max(MIN_CELLS, Math.min(MAX_CELLS, Math.floor(ARCHIVE_BYTES / bytes)));
}
