import { melody, type Sound } from '@tickloom/player';

export const sounds = {
  dig: [{ wave: 'noise', from: 700, to: 260, seconds: 0.07, volume: 0.16 }],
  empty: [{ wave: 'square', from: 170, to: 120, seconds: 0.06, volume: 0.12 }],
  squirt: [
    { wave: 'noise', from: 6000, to: 1800, seconds: 0.2, volume: 0.22 },
    { wave: 'sine', from: 500, to: 1100, seconds: 0.1, volume: 0.12 },
  ],
  splash: [{ wave: 'noise', from: 2600, to: 600, seconds: 0.14, volume: 0.14 }],
  sonar: [0, 0.3, 0.6].map((delay, echo) => ({
    wave: 'sine',
    from: 1320,
    to: 1280,
    seconds: 0.45,
    delay,
    volume: 0.25 / (1 + 2 * echo),
  })),
  drop: melody([1570, 1180], { wave: 'triangle', seconds: 0.07, volume: 0.2 }),
  appear: melody([880, 1320], { wave: 'sine', seconds: 0.08, volume: 0.15 }),
  oil: [
    { wave: 'sine', from: 110, to: 260, seconds: 0.25, volume: 0.4 },
    ...melody([392, 523, 659, 784], { wave: 'square', seconds: 0.1, volume: 0.12 }),
  ],
  goodie: melody([784, 988, 1319], { wave: 'triangle', seconds: 0.08, volume: 0.25 }),
  creak: [{ wave: 'sawtooth', from: 70, to: 52, seconds: 1.2, volume: 0.16, vibrato: { rate: 14, depth: 14 } }],
  fall: [{ wave: 'triangle', from: 520, to: 110, seconds: 0.5, volume: 0.25 }],
  crash: [
    { wave: 'noise', from: 1100, to: 90, seconds: 0.5, volume: 0.5 },
    { wave: 'sine', from: 90, to: 35, seconds: 0.35, volume: 0.5 },
  ],
  shout: [
    { wave: 'sawtooth', from: 260, to: 340, seconds: 0.12, volume: 0.22 },
    {
      wave: 'sawtooth',
      from: 350,
      to: 190,
      seconds: 0.26,
      delay: 0.13,
      volume: 0.25,
      vibrato: { rate: 28, depth: 18 },
    },
  ],
  phone: melody([1480, 1760, 1480, 1760], { wave: 'square', seconds: 0.06, volume: 0.07 }),
  hurt: [{ wave: 'square', from: 520, to: 300, seconds: 0.14, volume: 0.15 }],
  defeat: melody([392, 349, 294, 220], { wave: 'sawtooth', seconds: 0.13, volume: 0.14 }),
  bribe: melody([1319, 1760, 2093], { wave: 'square', seconds: 0.07, volume: 0.1 }),
  death: [{ wave: 'triangle', from: 440, to: 70, seconds: 0.9, volume: 0.4, vibrato: { rate: 7, depth: 18 } }],
  cleared: melody([523, 659, 784, 1047, 784, 1047, 1319], { wave: 'square', seconds: 0.13, delay: 0.3, volume: 0.13 }),
} satisfies Record<string, Sound>;
