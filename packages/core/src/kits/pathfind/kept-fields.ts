import type { DistanceField, Point } from '@tickloom/grid';
import type { ReadonlyWorld } from '../../kernel.ts';

/** What the fields may take, unless a single one needs more. The stated 128 MB also covers what they share. */
const BUDGET_BYTES = 124_000_000;
/** About what a field takes apart from its search's arrays. */
const OVERHEAD_BYTES = 2000;
/** So many fields are kept however long ago they were used. */
const SPARED_FIELDS = 32;
/** Beyond those, a field that has gone unused for this many ticks is taken over by the next new goal. */
const IDLE_TICKS = 60;
const NEVER = -1;

/** The fields of one kind of walker with one limit. */
export interface FieldFamily {
  /** Never searched. Every field is its sibling. */
  readonly template: DistanceField;
  readonly limit: number;
  /** By `keyOf` their goal. */
  readonly members: Map<number, KeptField>;
}

interface KeptField {
  readonly family: FieldFamily;
  readonly field: DistanceField;
  readonly goal: Point;
  lastUsed: number;
  /** As last weighed. A field grows while it is read. */
  bytes: number;
}

/**
 * A world's cache of distance fields, bounded by memory. A field's answers never depend on its history, so what is
 * dropped here, and when, affects only speed.
 */
export class KeptFields {
  readonly #world: ReadonlyWorld;
  /** By the tick of their last use, oldest first. */
  readonly #all = new Set<KeptField>();
  /** Those handed out in this tick, which alone can have grown. */
  readonly #inUse = new Set<KeptField>();
  #latest: KeptField | undefined;
  #bytes = 0;
  #tick: number;
  /** Counts the ticks in which fields were asked for. Unlike `world.tick`, it never goes back. */
  #now = 0;

  constructor(world: ReadonlyWorld) {
    this.#world = world;
    this.#tick = world.tick;
  }

  /** The family's field toward the tile at whole coordinates. */
  get(family: FieldFamily, x: number, y: number): DistanceField {
    if (this.#tick !== this.#world.tick) this.#beginTick();
    else if (this.#latest) this.#weigh(this.#latest);
    if (this.#bytes > BUDGET_BYTES) this.#shrink();

    let kept = family.members.get(keyOf(x, y));
    if (kept?.goal.x !== x || kept.goal.y !== y) {
      if (kept) this.#drop(kept);
      kept = this.#add(family, { x, y });
    }
    if (kept.lastUsed !== this.#now) this.#use(kept);
    this.#latest = kept;
    return kept.field;
  }

  #beginTick(): void {
    this.#tick = this.#world.tick;
    this.#now++;
    for (const kept of this.#inUse) this.#weigh(kept);
    this.#inUse.clear();
  }

  #use(kept: KeptField): void {
    kept.lastUsed = this.#now;
    this.#all.delete(kept);
    this.#all.add(kept);
    this.#inUse.add(kept);
  }

  #weigh(kept: KeptField): void {
    const bytes = kept.field.bytes + OVERHEAD_BYTES;
    this.#bytes += bytes - kept.bytes;
    kept.bytes = bytes;
  }

  /**
   * Drops the fields that are out of use, oldest first. When all are in use, the oldest is the very next to be needed,
   * and dropping it would make every follower search in every tick. So then the one that was just used goes.
   */
  #shrink(): void {
    for (const oldest of this.#all) {
      if (this.#bytes <= BUDGET_BYTES || this.#all.size === 1) return;
      if (this.#now - oldest.lastUsed > 1) this.#drop(oldest);
      else if (this.#latest) this.#drop(this.#latest);
      else this.#drop(oldest);
    }
  }

  #add(family: FieldFamily, goal: Point): KeptField {
    const [oldest] = this.#all;
    const isTakenOver = this.#all.size >= SPARED_FIELDS && this.#now - oldest.lastUsed > IDLE_TICKS;
    const field = isTakenOver && oldest.family === family ? oldest.field : family.template.sibling(family);
    if (isTakenOver) this.#drop(oldest);
    const kept = { family, field: field.aim([goal]), goal, lastUsed: NEVER, bytes: 0 };
    family.members.set(keyOf(goal.x, goal.y), kept);
    return kept;
  }

  #drop(kept: KeptField): void {
    kept.family.members.delete(keyOf(kept.goal.x, kept.goal.y));
    this.#all.delete(kept);
    this.#inUse.delete(kept);
    this.#bytes -= kept.bytes;
    if (kept === this.#latest) this.#latest = undefined;
  }
}

/** Unique among the tiles of any map. Only goals far beyond its edges can share one. */
function keyOf(x: number, y: number): number {
  return ((y & 0x3fff) << 14) | (x & 0x3fff);
}
