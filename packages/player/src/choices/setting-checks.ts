import { InputError, messageOf, type Setting, type Settings, type SettingValues } from '@tickloom/core';
import { resolveSettings } from '@tickloom/core/host';
import type { Language } from '../words/words.ts';

/** Why some settings are refused, as the user is told. */
export interface SettingsProblem {
  readonly text: string;
  /** The settings that it names. */
  readonly keys: readonly string[];
}

/** The values that the declaration takes, or undefined if it refuses them. */
function resolved(declared: Settings, settings: SettingValues): SettingValues | undefined {
  try {
    return resolveSettings(declared, { settings });
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** Whether a setting takes a value, whatever the others are. */
export function isAllowed(declared: Settings, key: string, value: SettingValues[string]): boolean {
  return resolved({ ...declared, check: undefined }, { [key]: value }) !== undefined;
}

/** Stored values, with defaults in place of those that today's declaration refuses. */
export function stillValid(declared: Settings, stored: SettingValues): SettingValues {
  const allowed = Object.entries(stored).filter(([key, value]) => isAllowed(declared, key, value));
  return resolved(declared, Object.fromEntries(allowed)) ?? declared.defaults;
}

/** Says what a setting takes, and calls it by a name. */
export function ruleOf(setting: Setting, name: string, words: Language): string {
  switch (setting.kind) {
    case 'integer':
      return words.mustBeWhole(name, words.number(setting.min), words.number(setting.max));
    case 'number':
      return words.mustBeNumber(name, words.number(setting.min), words.number(setting.max));
    case 'boolean':
      return words.mustBeOneOf(name, words.either(['true', 'false']));
    case 'choice':
      return words.mustBeOneOf(name, words.either(Object.keys(setting.options)));
    case 'text':
      return words.mustBeShorter(name, setting.maxLength);
  }
}

/** A game's own refusal names settings by their keys, in quotes. The user knows them by their labels. */
export function withLabels({ fields }: Settings, refusal: unknown): SettingsProblem {
  const keys: string[] = [];
  const text = messageOf(refusal).replace(/"([^"]+)"/g, (quoted, key: string) => {
    if (!Object.hasOwn(fields, key)) return quoted;
    keys.push(key);
    return `"${fields[key].label}"`;
  });
  return { text, keys };
}
