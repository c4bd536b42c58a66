import * as v from 'valibot';
import { LocalRecord } from './local.ts';

/** The options that hold for every game. */
export interface Preferences {
  readonly version: number;
  /** From 0 to 1. */
  readonly volume: number;
  /** From 0 to 1, as a share of `volume`. */
  readonly musicVolume: number;
  readonly muted: boolean;
  readonly fullscreen: boolean;
  /** Multiplies the clock of real-time games. */
  readonly speed: number;
  readonly motion: 'system' | 'reduced' | 'full';
  readonly soundCues: boolean;
  readonly touchControls: 'auto' | 'shown' | 'hidden';
  /** By model of gamepad, the input that the user bound to each button. */
  readonly padLayouts: Readonly<Record<string, Readonly<Record<string, string>>>>;
  /** The BCP 47 tag of the language that the user chose in a menu. Empty if they never did. */
  readonly language: string;
}

const between = (min: number, max: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.minValue(min), v.maxValue(max));

const schema = v.looseObject({
  version: v.fallback(v.number(), 1),
  volume: v.fallback(between(0, 1), 0.8),
  musicVolume: v.fallback(between(0, 1), 0.8),
  muted: v.fallback(v.boolean(), false),
  fullscreen: v.fallback(v.boolean(), false),
  speed: v.fallback(between(0.25, 2), 1),
  motion: v.fallback(v.picklist(['system', 'reduced', 'full']), 'system'),
  soundCues: v.fallback(v.boolean(), false),
  touchControls: v.fallback(v.picklist(['auto', 'shown', 'hidden']), 'auto'),
  padLayouts: v.fallback(v.record(v.string(), v.record(v.string(), v.string())), {}),
  language: v.fallback(v.string(), ''),
});

export const DEFAULT_PREFERENCES: Preferences = v.parse(schema, {});

export function openPreferences(): LocalRecord<Preferences> {
  return new LocalRecord<Preferences>('preferences', schema);
}

/** Whether the user asked for reduced motion, in the options or else in their system. */
export function wantsReducedMotion({ motion }: Preferences = openPreferences().read()): boolean {
  return motion === 'system' ? matchMedia('(prefers-reduced-motion: reduce)').matches : motion === 'reduced';
}
