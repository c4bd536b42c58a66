import { melody, type Sound } from '@tickloom/player';

export const sounds = {
  step: [
    { wave: 'triangle', from: 130, to: 70, seconds: 0.08, volume: 0.16 },
    { wave: 'noise', from: 900, to: 300, seconds: 0.05, volume: 0.08 },
  ],
  creak: [
    {
      wave: 'sawtooth',
      from: 210,
      to: 290,
      seconds: 0.4,
      volume: 0.025,
      attack: 0.1,
      vibrato: { rate: 31, depth: 45 },
    },
  ],
  shuffle: [
    { wave: 'noise', from: 500, to: 1500, seconds: 0.42, volume: 0.38, attack: 0.2 },
    { wave: 'triangle', from: 95, to: 55, seconds: 0.12, volume: 0.3, delay: 0.32 },
  ],
  groan: [
    { wave: 'sawtooth', from: 96, to: 66, seconds: 1.4, volume: 0.12, attack: 0.45, vibrato: { rate: 7, depth: 5 } },
    { wave: 'triangle', from: 203, to: 138, seconds: 1.3, volume: 0.14, attack: 0.5, vibrato: { rate: 23, depth: 14 } },
  ],
  snarl: [
    { wave: 'sawtooth', from: 120, to: 230, seconds: 0.8, volume: 0.2, attack: 0.08, vibrato: { rate: 37, depth: 55 } },
    { wave: 'noise', from: 2400, to: 700, seconds: 0.8, volume: 0.25, attack: 0.1 },
  ],
  howl: [
    { wave: 'sawtooth', from: 62, to: 44, seconds: 2.4, volume: 0.22, attack: 0.3, vibrato: { rate: 19, depth: 9 } },
    { wave: 'triangle', from: 440, to: 290, seconds: 2.2, volume: 0.14, attack: 0.6, vibrato: { rate: 5, depth: 9 } },
    { wave: 'triangle', from: 466, to: 311, seconds: 2.2, volume: 0.12, attack: 0.7 },
  ],
  thud: [
    { wave: 'sine', from: 120, to: 42, seconds: 0.28, volume: 0.6 },
    { wave: 'noise', from: 520, to: 120, seconds: 0.12, volume: 0.35 },
  ],
  heartbeat: [
    { wave: 'sine', from: 82, to: 44, seconds: 0.14, volume: 0.5 },
    { wave: 'sine', from: 70, to: 40, seconds: 0.16, volume: 0.35, delay: 0.16 },
  ],
  draught: [
    { wave: 'noise', from: 500, to: 1100, seconds: 2.6, volume: 0.18, attack: 1.2 },
    { wave: 'sine', from: 660, to: 790, seconds: 2.4, volume: 0.05, attack: 1.1, vibrato: { rate: 1.3, depth: 25 } },
  ],
  pant: [0, 0.4, 0.85].map((delay) => ({
    wave: 'noise',
    from: 1700,
    to: 800,
    seconds: 0.3,
    volume: 0.16,
    attack: 0.08,
    delay,
  })),
  clank: melody([620, 930], { wave: 'square', seconds: 0.06, volume: 0.08 }),
  blast: [
    { wave: 'noise', from: 3200, to: 180, seconds: 1.2, volume: 0.7, attack: 0.03 },
    { wave: 'sine', from: 110, to: 30, seconds: 0.7, volume: 0.6 },
  ],
  crackle: [
    { wave: 'noise', from: 6000, seconds: 0.025, volume: 0.22 },
    { wave: 'noise', from: 450, seconds: 0.4, volume: 0.2, attack: 0.12 },
  ],
  collapse: [{ wave: 'noise', from: 900, to: 90, seconds: 0.9, volume: 0.45, attack: 0.05 }],
  screech: [{ wave: 'sawtooth', from: 720, to: 140, seconds: 0.9, volume: 0.16, vibrato: { rate: 28, depth: 70 } }],
  death: [
    { wave: 'sawtooth', from: 1180, to: 520, seconds: 1.1, volume: 0.16, vibrato: { rate: 13, depth: 40 } },
    { wave: 'sawtooth', from: 1250, to: 555, seconds: 1.1, volume: 0.14 },
    { wave: 'noise', from: 2600, to: 100, seconds: 0.6, volume: 0.5 },
    { wave: 'sine', from: 90, to: 28, seconds: 1.8, volume: 0.6 },
  ],
  escape: melody([220, 262, 330, 440, 554, 659], { wave: 'triangle', seconds: 0.3, volume: 0.22 }),
} satisfies Record<string, Sound>;
