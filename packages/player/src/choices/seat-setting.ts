import type { Game, Setting, SettingValue, SettingValues } from '@tickloom/core';

/** A count of players is small, so a longer range is some other number. */
const MOST_VALUES_TRIED = 9;

/** The setting that says how many play, with its first value that seats several. Undefined if none does. */
export function seatSettingOf(game: Game, settings: SettingValues): { key: string; value: SettingValue } | undefined {
  for (const [key, setting] of Object.entries(game.settings.fields)) {
    const values = valuesOf(setting);
    const counts = values.map((value) => game.players({ ...settings, [key]: value }));
    if (new Set(counts).size > 1) return { key, value: values[counts.findIndex((count) => count > 1)] };
  }
  return undefined;
}

/** Whether a game is for several, as it stands or by one of its settings. */
export function isForSeveral(game: Game): boolean {
  const { defaults } = game.settings;
  return game.players(defaults) > 1 || seatSettingOf(game, defaults) !== undefined;
}

function valuesOf(setting: Setting): SettingValue[] {
  if (setting.kind === 'boolean') return [false, true];
  if (setting.kind === 'choice') return Object.keys(setting.options);
  if (setting.kind !== 'integer') return [];
  const length = Math.min(MOST_VALUES_TRIED, setting.max - setting.min + 1);
  return Array.from({ length }, (_, step) => setting.min + step);
}
