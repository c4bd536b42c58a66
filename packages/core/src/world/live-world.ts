import type { Grid } from '@tickloom/grid';
import type { Dice } from '../dice.ts';
import type { Content } from '../game/content.ts';
import type { Game } from '../game/game.ts';
import { IDLE, type Input, type InputState, type TickInput } from '../game/input.ts';
import type { Settings, SettingValues } from '../game/settings.ts';
import {
  type Component,
  type Declaration,
  defineResource,
  type EventType,
  type Part,
  type Resource,
  type Term,
} from '../state/declarations.ts';
import type { Entity } from '../state/entities.ts';
import { field, type Schema, type Store, type Values } from '../state/fields.ts';
import type { EntityList } from '../state/membership.ts';
import { State, type Status } from '../state/state.ts';
import { RESOURCE_ROW } from '../state/table.ts';
import type { ReadonlyWorld, World } from './world.ts';

const NO_EVENTS: readonly never[] = Object.freeze([]);

interface Start {
  readonly seed: number;
  readonly settings: SettingValues;
  readonly content: unknown;
}

/**
 * The world behind both interfaces. Its maps are keyed by declarations and hold what each one declares; TypeScript
 * cannot express that, so this class alone asserts the types.
 */
export class LiveWorld implements World {
  readonly state: State;
  readonly map: Grid;
  readonly unitsPerTile: number;
  readonly capacity: number;
  readonly declarations: readonly Declaration[];
  readonly dice: Dice;
  readonly #start: Start;
  readonly #events = new Map<string, object[]>();
  readonly #caches = new Map<unknown, unknown>();
  #inputs: readonly TickInput[] = [];

  constructor(game: Game, start: Start) {
    const TileMap = defineResource('TileMap', { tiles: field.grid(game.map) });
    this.capacity = game.capacity(start.settings);
    this.declarations = game.uses;
    this.state = new State([TileMap, ...game.uses], this.capacity, start.seed);
    this.map = this.resource(TileMap).tiles;
    this.unitsPerTile = game.map.unitsPerTile ?? 1;
    this.dice = this.state.dice;
    this.#start = start;
  }

  get tick(): number {
    return this.state.tick;
  }

  get status(): Status {
    return this.state.status;
  }

  get reason(): string {
    return this.state.reason;
  }

  /** Forgets the last tick's events and takes the next one's input. */
  beginTick(inputs: readonly TickInput[]): void {
    if (this.#events.size > 0) this.#events.clear();
    this.#inputs = inputs;
  }

  query(...terms: readonly Term[]): EntityList {
    return this.state.membership.query(terms);
  }

  only(...terms: readonly Term[]): Entity {
    const found = this.state.membership.query(terms);
    if (found.length === 1) return found[0];
    const wanted = terms.map((term) => (term.kind === 'without' ? `no ${term.component.name}` : term.name));
    throw new RangeError(`Expected one entity with ${wanted.join(' and ')}, but there are ${found.length}.`);
  }

  isAlive(entity: Entity): boolean {
    return this.state.entities.isAlive(entity);
  }

  has(entity: Entity, component: Component): boolean {
    return this.state.component(component).members.has(entity);
  }

  get<Fields extends Schema>(entity: Entity, component: Component<Fields>): Values<Fields> {
    const { table, members } = this.state.component(component);
    if (!members.has(entity) && !this.state.entities.hadAtDeath(entity, component)) {
      throw new RangeError(
        `Entity ${entity} ${this.isAlive(entity) ? 'has no' : 'is dead and has no'} ${component.name}.`,
      );
    }
    return table.record(entity) as Values<Fields>;
  }

  store<Fields extends Schema>(component: Component<Fields>): Store<Fields> {
    return this.state.component(component).table.store as Store<Fields>;
  }

  resource<Fields extends Schema>(resource: Resource<Fields>): Values<Fields> {
    return this.state.resource(resource).record(RESOURCE_ROW) as Values<Fields>;
  }

  settings<Chosen extends SettingValues>(_: Settings<Chosen>): Chosen {
    return this.#start.settings as Chosen;
  }

  content<Value>(_: Content<Value>): Value | undefined {
    return this.#start.content as Value | undefined;
  }

  events<Payload extends object>(type: EventType<Payload>): readonly Payload[] {
    return (this.#events.get(type.name) as Payload[] | undefined) ?? NO_EVENTS;
  }

  cache<Value>(create: (world: ReadonlyWorld) => Value): Value {
    if (!this.#caches.has(create)) this.#caches.set(create, create(this));
    return this.#caches.get(create) as Value;
  }

  input<Action extends string, Axis extends string>(_: Input<Action, Axis>, player = 0): InputState<Action, Axis> {
    return this.#inputs[player] ?? IDLE;
  }

  spawn(...parts: readonly Part[]): Entity {
    const entity = this.state.entities.create();
    this.add(entity, ...parts);
    return entity;
  }

  despawn(entity: Entity): void {
    if (!this.isAlive(entity)) return;
    const had: Component[] = [];
    for (const [component, { members }] of this.state.components) if (members.has(entity)) had.push(component);
    this.remove(entity, ...had);
    this.state.entities.destroy(entity, had);
  }

  add(entity: Entity, ...parts: readonly Part[]): void {
    if (!this.isAlive(entity)) throw new RangeError(`Cannot add a component to entity ${entity}, which is dead.`);
    for (const part of parts) {
      const component = part.kind === 'part' ? part.component : part;
      this.state.component(component).table.initialize(entity, part.kind === 'part' ? part.values : undefined);
      this.state.membership.add(entity, component);
    }
  }

  remove(entity: Entity, ...components: readonly Component[]): void {
    for (const component of components) this.state.membership.remove(entity, component);
  }

  clear({ keep = [] }: { readonly keep?: readonly (Component | Resource)[] } = {}): void {
    for (const entity of this.state.entities.living()) {
      if (!keep.some((kept) => kept.kind === 'component' && this.has(entity, kept))) this.despawn(entity);
    }
    for (const [resource, table] of this.state.resources) if (!keep.includes(resource)) table.initialize(RESOURCE_ROW);
  }

  emit<Payload extends object>(type: EventType<Payload>, payload: Payload): void {
    const payloads = this.#events.get(type.name) ?? [];
    // The copy pins down a payload that is a live record.
    payloads.push({ ...payload });
    this.#events.set(type.name, payloads);
  }

  end(status: Exclude<Status, 'playing'>, reason: string): void {
    if (this.state.status !== 'playing') return;
    this.state.status = status;
    this.state.reason = reason;
  }
}
