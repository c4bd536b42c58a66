import type { Instrument } from '../../view/music.ts';
import type { Drum } from './notation.ts';

/** How one kind of note sounds. Times are in seconds and frequencies in hertz. */
export interface Patch {
  /** An oscillator's type, noise, or the strengths of its harmonics from the first up. */
  readonly wave: 'sine' | 'triangle' | 'square' | 'sawtooth' | 'noise' | readonly number[];
  readonly filter?: { readonly type: BiquadFilterType; readonly frequency: number };
  /** Set so that the instruments balance, and that four together do not clip. */
  readonly level: number;
  readonly attack: number;
  /** After the attack a note falls toward `sustain` of its level, by two thirds in each `decay`. */
  readonly decay: number;
  readonly sustain: number;
  readonly release: number;
  /** In cents. */
  readonly vibrato?: number;
  /** A drum's own length, and the fall of its pitch. */
  readonly hit?: { readonly seconds: number; readonly from?: number; readonly to?: number };
}

const lowPass = (frequency: number): Patch['filter'] => ({ type: 'lowpass', frequency });

export const PITCHED: Readonly<Record<Exclude<Instrument, 'drums'>, Patch>> = {
  lead: {
    wave: 'square',
    filter: lowPass(3200),
    level: 0.1,
    attack: 0.006,
    decay: 0.12,
    sustain: 0.65,
    release: 0.06,
    vibrato: 5,
  },
  pluck: { wave: 'sawtooth', filter: lowPass(2200), level: 0.2, attack: 0.003, decay: 0.13, sustain: 0, release: 0.1 },
  bass: { wave: [1, 0.45, 0.2, 0.08], level: 0.24, attack: 0.006, decay: 0.25, sustain: 0.6, release: 0.04 },
  flute: { wave: [1, 0.14, 0.07], level: 0.16, attack: 0.04, decay: 0.3, sustain: 0.8, release: 0.12, vibrato: 10 },
  bell: { wave: [1, 0, 0, 0.35, 0, 0, 0, 0, 0, 0.08], level: 0.2, attack: 0.002, decay: 0.4, sustain: 0, release: 0.6 },
  pad: {
    wave: 'sawtooth',
    filter: lowPass(1000),
    level: 0.07,
    attack: 0.25,
    decay: 1,
    sustain: 0.85,
    release: 0.5,
    vibrato: 6,
  },
};

const STRUCK = { attack: 0.001, sustain: 0, release: 0.01 };

export const DRUM_KIT: Readonly<Record<Drum, Patch>> = {
  k: { ...STRUCK, wave: 'sine', level: 0.4, decay: 0.06, hit: { seconds: 0.16, from: 160, to: 42 } },
  s: {
    ...STRUCK,
    wave: 'noise',
    filter: { type: 'bandpass', frequency: 1900 },
    level: 0.5,
    decay: 0.045,
    hit: { seconds: 0.15 },
  },
  h: {
    ...STRUCK,
    wave: 'noise',
    filter: { type: 'highpass', frequency: 7500 },
    level: 0.08,
    decay: 0.015,
    hit: { seconds: 0.05 },
  },
};
