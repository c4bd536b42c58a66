import type { SettingValues } from './settings.ts';
import type { Kit, System } from './system.ts';

// What the kits in a list of systems add to a game's types. One that is typed as a bare `Kit` adds no names, since
// adding `string` would switch off the checks on all others.

type Named<Name> = string extends Name ? never : Name;
type Intersection<Union> = (Union extends unknown ? (one: Union) => void : never) extends (all: infer All) => void
  ? All
  : never;

type ActionOf<One> = One extends Kit<infer Action> ? Named<Action> : never;
type AxisOf<One> = One extends Kit<string, infer Axis> ? Named<Axis> : never;
type SettingsOf<One> =
  One extends Kit<string, string, infer Chosen>
    ? [Named<keyof Chosen & string>] extends [never]
      ? never
      : Chosen
    : never;

/** The actions that the kits among some systems bring. */
export type ActionsOf<Systems extends readonly System[]> = ActionOf<Systems[number]>;

/** The axes that they bring. */
export type AxesOf<Systems extends readonly System[]> = AxisOf<Systems[number]>;

/** Some settings' values, with those of the settings that they bring. */
export type WithSettingsOf<Systems extends readonly System[], Chosen extends SettingValues> = Chosen &
  Intersection<SettingsOf<Systems[number]>>;

/** A kit that brings only what the kits inside it do. */
export type KitOf<Systems extends readonly System[]> = Kit<
  ActionsOf<Systems>,
  AxesOf<Systems>,
  WithSettingsOf<Systems, Record<never, never>>
>;
