import { InputError } from '../errors.ts';
import type { Game, Save } from '../game/game.ts';
import type { SettingValues } from '../game/settings.ts';
import type { Snapshot } from '../state/snapshot.ts';
import type { Recording, Segment } from './recording.ts';

/** Refuses a recording that these rules have no business opening. */
export function checkOwner(game: Game, recording: Recording): void {
  if (recording.game !== game.id) {
    throw new InputError(`This is a recording of ${JSON.stringify(recording.game)}, not of "${game.id}".`);
  }
  const newest = Math.max(...recording.segments.map(({ rulesVersion }) => rulesVersion));
  if (newest > game.version) {
    throw new InputError(
      `This recording needs version ${newest} of the rules of "${game.id}", and this is version ${game.version}.`,
    );
  }
}

/** A recording's last state and settings, in the terms of today's rules. */
export function upgradedSave(game: Game, { state, segments, content }: Recording): Save {
  const { rulesVersion: version, settings } = segments[segments.length - 1];
  if (version === game.version) return { state, settings };
  const save = game.migrate?.({ state, settings }, { version, content }) ?? { state, settings };
  return { state: save.state, settings: declaredSettings(game, save.settings) };
}

/** The settings that the rules still have. */
export function declaredSettings(game: Game, settings: SettingValues): SettingValues {
  return keep(settings, (key) => Object.hasOwn(game.settings.fields, key));
}

/** The settings that had other values in a segment. One that the segment lacks did not exist then, so it is no change. */
export function changedSettings({ settings: then }: Pick<Segment, 'settings'>, now: SettingValues): string[] {
  return Object.keys(now).filter((key) => Object.hasOwn(then, key) && then[key] !== now[key]);
}

/** The part of a state that the rules still declare. Core's own resource, the tile map, always is. */
export function declaredState(game: Game, state: Snapshot): Snapshot {
  const schemas = new Map(game.uses.map(({ name, fields }) => [name, fields]));
  const declares = (name: string) => (field: string) => Object.hasOwn(schemas.get(name) ?? {}, field);
  const components = Object.entries(keep(state.components, (name) => schemas.has(name))).map(
    ([name, { entities, fields }]) => [name, { entities, fields: keep(fields, declares(name)) }],
  );
  const resources = Object.entries(keep(state.resources, (name) => schemas.has(name))).map(([name, fields]) => [
    name,
    keep(fields, declares(name)),
  ]);
  return {
    ...state,
    components: Object.fromEntries(components),
    resources: { TileMap: state.resources.TileMap, ...Object.fromEntries(resources) },
  };
}

function keep<Value>(record: Readonly<Record<string, Value>>, test: (key: string) => boolean): Record<string, Value> {
  return Object.fromEntries(Object.entries(record).filter(([key]) => test(key)));
}
