import { melody, type Sound, type Tone } from '@tickloom/player';

const REFUSAL: Sound = melody([220, 165], { wave: 'triangle', seconds: 0.08, volume: 0.2 });
const CLANG: Sound = [
  { wave: 'square', from: 1250, to: 1100, seconds: 0.1, volume: 0.08 },
  { wave: 'triangle', from: 1870, seconds: 0.2, volume: 0.12 },
];
const THUD: Sound = [
  { wave: 'noise', from: 1400, to: 300, seconds: 0.1 },
  { wave: 'sine', from: 170, to: 60, seconds: 0.14, volume: 0.4 },
];
const WHIFF: Sound = [{ wave: 'noise', from: 900, to: 400, seconds: 0.1, volume: 0.08, delay: 0.08 }];
const GROWL: Tone = {
  wave: 'sawtooth',
  from: 110,
  to: 70,
  seconds: 0.3,
  volume: 0.2,
  vibrato: { rate: 30, depth: 18 },
};

/** One for each outcome, one for each way to attack, and the step. */
export const sounds = {
  step: [{ wave: 'noise', from: 700, to: 300, seconds: 0.05, volume: 0.07 }],
  arrow: [{ wave: 'triangle', from: 520, to: 180, seconds: 0.1, volume: 0.2 }],
  sword: [{ wave: 'noise', from: 1200, to: 6000, seconds: 0.13, volume: 0.16, attack: 0.04 }],
  fist: [{ wave: 'noise', from: 600, to: 1600, seconds: 0.07, volume: 0.12 }],
  took: melody([659, 988], { wave: 'square', seconds: 0.08, volume: 0.1 }),
  nothingAhead: REFUSAL,
  notLoot: REFUSAL,
  otherClass: REFUSAL,
  hit: THUD,
  parried: CLANG,
  missed: WHIFF,
  wasted: WHIFF,
  unarmed: REFUSAL,
  broke: [
    { wave: 'noise', from: 7000, to: 1500, seconds: 0.25 },
    ...melody([1568, 1175, 740], { wave: 'triangle', seconds: 0.07 }),
  ],
  defeated: melody([392, 523, 659, 784], { wave: 'triangle', seconds: 0.1, delay: 0.08 }),
  drank: [0, 0.1, 0.2].map((delay) => ({ wave: 'sine', from: 260 + delay * 900, to: 700, seconds: 0.09, delay })),
  unhurt: REFUSAL,
  ate: [
    { wave: 'noise', from: 2500, to: 800, seconds: 0.08 },
    ...melody([262, 330, 392, 523], { wave: 'square', seconds: 0.08, volume: 0.1, delay: 0.08 }),
  ],
  faded: melody([392, 330, 262], { wave: 'triangle', seconds: 0.1, volume: 0.15 }),
  lacks: REFUSAL,
  bitten: [GROWL, ...THUD],
  fended: [GROWL, ...CLANG],
  dodged: [GROWL],
  poisoned: [{ wave: 'noise', from: 5000, to: 2500, seconds: 0.18, volume: 0.12, attack: 0.04 }],
  bled: THUD,
} satisfies Record<string, Sound>;
