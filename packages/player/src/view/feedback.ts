import type { EventType, ReadonlyWorld } from '@tickloom/core';
import type { Point } from '@tickloom/grid';

/** One voice of a synthesized sound. It rises quickly and then fades out. */
export interface Tone {
  /** `noise` is white noise through a low-pass filter that opens to the pitch. */
  readonly wave: 'sine' | 'triangle' | 'square' | 'sawtooth' | 'noise';
  /** The pitch in hertz, which slides from `from` to `to`. */
  readonly from: number;
  readonly to?: number;
  readonly seconds: number;
  /** From 0 to 1. Default 0.3. */
  readonly volume?: number;
  /** Seconds before it starts. Default 0. */
  readonly delay?: number;
  /** Seconds that it takes to rise. Default 0.005. */
  readonly attack?: number;
  /** Makes the pitch waver by `depth` hertz, `rate` times a second. */
  readonly vibrato?: { readonly rate: number; readonly depth: number };
}

/** Tones that play together, or an audio file. */
export type Sound = readonly Tone[] | { readonly url: string; readonly volume?: number };

/** What a player hears or is told about something that happened. */
export interface Reaction {
  readonly sound?: Sound;
  /** Multiplies the sound's pitch and speed. It is cheaper than new tones, which have to be synthesized. Default 1. */
  readonly pitch?: number;
  /** Where it comes from, in tiles. With the view's `listener`, this sets its side and its volume. */
  readonly at?: Point;
  /** How many tiles it carries from `at`. Default 12. */
  readonly range?: number;
  /** A word or two that players who turned on sound cues see, on the side that the sound comes from. */
  readonly cue?: string;
  /** A sentence for screen readers. */
  readonly announce?: string;
}

/** Looks at the world after each tick that is played, and says what can be heard. */
export type Feedback = (world: ReadonlyWorld) => readonly Reaction[];

/** Answers each event of a type. */
export function reactTo<Payload extends object>(
  type: EventType<Payload>,
  react: (payload: Payload, world: ReadonlyWorld) => Reaction | undefined,
): Feedback {
  return (world) => world.events(type).flatMap((payload) => react(payload, world) ?? []);
}

/** Tones for a short tune: one pitch in hertz after another, each `seconds` long. */
export function melody(pitches: readonly number[], voice: Omit<Tone, 'from' | 'to'>): Tone[] {
  return pitches.map((from, index) => ({ ...voice, from, delay: (voice.delay ?? 0) + index * voice.seconds * 0.8 }));
}
