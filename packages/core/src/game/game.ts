import type { GridOptions } from '@tickloom/grid';
import type { Dice } from '../dice.ts';
import { type Declaration, distinctDeclarations, type Resource } from '../state/declarations.ts';
import type { Json } from '../state/json.ts';
import type { Save } from '../update/save.ts';
import type { ReadonlyWorld, World } from '../world/world.ts';
import { findCarryProblem } from './carry.ts';
import type { Content } from './content.ts';
import type { Input, PlayerInput } from './input.ts';
import { kitsOf, unpackKits } from './kit.ts';
import { defineSettings, type Settings, type SettingValues } from './settings.ts';
import { checkSynchronous } from './synchronous.ts';
import type { Kit, System } from './system.ts';

const DEFAULT_CAPACITY = 1024;

/** A game's named figures, for the HUD, the command line and high scores. */
export type Stats = Readonly<Record<string, number | string>>;

/**
 * Makes a computer player. What it returns is asked once a tick; it reads the world and keeps its memory in its own
 * closure. `player` counts from 0.
 */
export type Bot<Action extends string = string, Axis extends string = string> = (seat: {
  readonly dice: Dice;
  readonly player: number;
}) => (world: ReadonlyWorld) => PlayerInput<Action, Axis>;

/**
 * What must be true after setup and after every tick, each under a sentence that says so:
 * `{ 'No one has negative health': (world) => ... }`. Playtests check them. They never run in a shipped game.
 */
export type Invariants = Readonly<Record<string, (world: ReadonlyWorld) => boolean>>;

/** What the tile map's tiles, edges and positions mean. */
export interface MapOptions extends GridOptions {
  /** How many units of `Position` make a tile, for exact arithmetic within tiles. Default 1. */
  readonly unitsPerTile?: number;
}

/** A game's rules, as `defineGame` takes them. */
export interface GameDefinition<
  Action extends string = string,
  Axis extends string = string,
  Chosen extends SettingValues = SettingValues,
  Figures extends Stats = Stats,
> {
  /** Lower-case letters, digits and hyphens. Saves and addresses carry it. */
  readonly id: string;
  /** Of the rules. Raise it whenever the same inputs would give another game. */
  readonly version: number;
  /** Of the rules' code and levels, to tell builds of one version apart. The Vite plugin sets it. */
  readonly digest?: string;
  /** Ticks a second, or 'turns' for a game in which nothing happens without an action. */
  readonly clock: number | 'turns';
  readonly input: Input<Action, Axis>;
  readonly settings?: Settings<Chosen>;
  /** What users may bring of their own. */
  readonly content?: Content;
  readonly map?: MapOptions;
  /** The game's own components and resources. Each system adds those that it needs. */
  readonly uses?: readonly Declaration[];
  /** Resources that go from one run to the next, such as unlocks. They hold their carried values before `setup` runs. */
  readonly carry?: readonly Resource[];
  /** Run in this order in every tick. One may be listed twice, and a kit stands for its own systems. */
  readonly systems: readonly System[];
  readonly bot?: Bot<NoInfer<Action>, NoInfer<Axis>>;
  readonly invariants?: Invariants;
  /**
   * What an exploring playtest counts as a situation of its own: states with equal values are taken as the same. Choose
   * the few things that mean progress, such as the hero's tile and keys. Default: the stats, and where things are.
   */
  novelty?(world: ReadonlyWorld): Json;
  /** The most entities alive at once, counting those despawned in the same tick. Default 1024. */
  capacity?(settings: Chosen): number;
  /** How many play at once, up to 8. Default 1. */
  players?(settings: Chosen): number;
  /** Whose move it is in a turn-based game of several players, counted from 0. Bots wait for theirs. */
  turn?(world: ReadonlyWorld): number;
  /** Builds tick 0. It may throw an `InputError` for settings that it cannot meet. */
  setup(world: World): void;
  stats(world: ReadonlyWorld): Figures;
  /** The world as lines of characters, for tests, terminals and screen readers. */
  text(world: ReadonlyWorld): string;
  /**
   * Converts a save made under an older `version`, with steps such as `renameState`. New fields and settings take their
   * defaults without it. Stored progress goes through it too, as a save that holds only the carried resources.
   */
  migrate?(save: Save, from: { readonly version: number; readonly content?: Json }): Save;
}

/** A game, ready to simulate. */
export interface Game<
  Action extends string = string,
  Axis extends string = string,
  Chosen extends SettingValues = SettingValues,
  Figures extends Stats = Stats,
> extends GameDefinition<Action, Axis, Chosen, Figures> {
  /** Every action's name. */
  readonly actions: readonly Action[];
  readonly settings: Settings<Chosen>;
  readonly map: MapOptions;
  /** Every kit among its systems, nested ones too. */
  readonly kits: readonly Kit[];
  /** All components and resources, the systems' too. */
  readonly uses: readonly Declaration[];
  capacity(settings: Chosen): number;
  players(settings: Chosen): number;
}

/** Checks a game's rules and fills in the defaults. */
export function defineGame<
  const Action extends string = never,
  const Axis extends string = never,
  Chosen extends SettingValues = Record<never, never>,
  Figures extends Stats = Stats,
>(definition: GameDefinition<Action, Axis, Chosen, Figures>): Game<Action, Axis, Chosen, Figures> {
  const { input } = definition;
  checkSynchronous(definition.setup, 'The setup');
  const systems = unpackKits(definition.systems);
  const kits = kitsOf(systems);
  const game = {
    ...definition,
    actions: [...(input.pressed ?? []), ...(input.held ?? [])],
    // Without settings, `Chosen` is left at its default, which has no keys either.
    settings: definition.settings ?? (defineSettings({}) as Settings<Chosen>),
    map: definition.map ?? {},
    systems,
    kits,
    uses: distinctDeclarations([
      ...(definition.uses ?? []),
      ...(definition.carry ?? []),
      ...[...definition.systems, ...kits].flatMap(({ uses }) => uses),
    ]),
    capacity: definition.capacity ?? (() => DEFAULT_CAPACITY),
    players: definition.players ?? (() => 1),
  };
  const problem = findProblem(game) ?? findCarryProblem(game);
  if (problem) throw new TypeError(`The game "${game.id}" cannot be defined: ${problem}.`);
  return game;
}

function findProblem({ id, version, clock, actions, input: { axes = {} }, settings, uses }: Game): string | undefined {
  if (!/^[a-z0-9][a-z0-9-]*$/.test(id)) return 'its id may hold only lower-case letters, digits and hyphens';
  if (!Number.isInteger(version) || version < 1) return 'its version must be a whole number from 1';
  if (clock !== 'turns' && !(clock > 0 && clock <= 1000))
    return 'its clock must be "turns" or up to 1000 ticks a second';
  const axis = Object.keys(axes).find((name) => !(axes[name].min <= 0 && axes[name].max >= 0));
  if (axis) return `the axis "${axis}" must include 0, its value at rest`;
  const key = ['seed', 'preset'].find((name) => Object.hasOwn(settings.fields, name));
  if (key) return `no setting may be named "${key}", which links to a game use for itself`;
  const channels = [...actions, ...Object.keys(axes)];
  const declared = uses.flatMap(({ name, fields }) => [name, ...Object.keys(fields)]);
  const unsaved = [...channels, ...declared, ...Object.keys(settings.fields)].find(isReserved);
  if (unsaved) return `nothing may be named "${unsaved}", which a save cannot hold`;
  const channel = repeated(channels);
  if (channel) return `it has two actions or axes named "${channel}"`;
  const name = repeated(['TileMap', ...uses.map((declaration) => declaration.name)]);
  return name && `it has two components or resources named "${name}"`;
}

/** Saves are plain objects keyed by these names, and JavaScript has its own use for some keys. */
function isReserved(name: string): boolean {
  return name === 'prototype' || name in Object.prototype;
}

function repeated(names: readonly string[]): string | undefined {
  return names.find((name, index) => names.indexOf(name) !== index);
}
