/** An entity's id: a whole number from 1 up, which also indexes every store. */
export type Entity = number;

/** A reference packs an id and how often that id has died into one number, with the id below this. */
const ID_RANGE = 0x40_0000;

/** The most entities that a world can hold. */
const MAX_CAPACITY = 4_000_000;

/** Hands out ids. Which one comes next follows from the living ones alone, so a save needs no free list. */
export class Entities {
  readonly capacity: number;
  readonly #alive: Uint8Array;
  /** Only compared with the count inside a reference, so its value is no part of the state. */
  readonly #deaths: Uint32Array;
  /** Those that died in this tick, with the components that they had. Their ids wait for the next tick. */
  readonly #dying = new Map<Entity, readonly object[]>();
  /** No id below this one is free. */
  #searchFrom = 1;
  #highest = 0;

  constructor(capacity: number) {
    if (!Number.isInteger(capacity) || capacity < 1 || capacity > MAX_CAPACITY) {
      throw new RangeError(`A game's capacity is a whole number from 1 to ${MAX_CAPACITY}, not ${capacity}.`);
    }
    this.capacity = capacity;
    this.#alive = new Uint8Array(capacity + 1);
    this.#deaths = new Uint32Array(capacity + 1);
  }

  isAlive(entity: Entity): boolean {
    return this.#alive[entity] === 1;
  }

  /** Whether an entity died in this tick with a component, whose fields are then still its own. */
  hadAtDeath(entity: Entity, component: object): boolean {
    return this.#dying.get(entity)?.includes(component) ?? false;
  }

  living(): Entity[] {
    const found: Entity[] = [];
    for (let entity = 1; entity <= this.#highest; entity++) if (this.#alive[entity]) found.push(entity);
    return found;
  }

  create(): Entity {
    let entity = this.#searchFrom;
    while (this.#alive[entity] || this.#dying.has(entity)) entity++;
    if (entity > this.capacity) {
      throw new RangeError(
        `All ${this.capacity} entities are in use. Raise "capacity" in defineGame; ` +
          'entities that were despawned in this tick still count.',
      );
    }
    this.#alive[entity] = 1;
    this.#searchFrom = entity + 1;
    this.#highest = Math.max(this.#highest, entity);
    return entity;
  }

  destroy(entity: Entity, components: readonly object[]): void {
    this.#alive[entity] = 0;
    this.#deaths[entity]++;
    this.#dying.set(entity, components);
  }

  endTick(): void {
    if (this.#dying.size === 0) return;
    for (const entity of this.#dying.keys()) this.#searchFrom = Math.min(this.#searchFrom, entity);
    this.#dying.clear();
    while (this.#highest > 0 && !this.#alive[this.#highest]) this.#highest--;
  }

  /** Makes exactly these ids, which ascend, the living ones. */
  restore(living: readonly Entity[]): void {
    this.#alive.fill(0, 0, this.#highest + 1);
    for (const entity of living) this.#alive[entity] = 1;
    this.#dying.clear();
    this.#searchFrom = 1;
    this.#highest = living.at(-1) ?? 0;
  }

  /** A number that `follow` turns back into this entity for as long as it lives. 0 refers to nothing. */
  refer(entity: Entity | undefined): number {
    return entity !== undefined && this.isAlive(entity) ? this.#deaths[entity] * ID_RANGE + entity : 0;
  }

  follow(reference: number): Entity | undefined {
    if (reference === 0) return undefined;
    const entity = reference & (ID_RANGE - 1);
    return this.refer(entity) === reference ? entity : undefined;
  }
}
