import { melody, type Sound, type Tone } from '@tickloom/player';

const CHORD: Tone[] = [196, 247, 294].map((from) => ({
  wave: 'triangle',
  from,
  seconds: 0.35,
  attack: 0.06,
  volume: 0.14,
}));

export const sounds = {
  step: [{ wave: 'noise', from: 900, to: 300, seconds: 0.06, volume: 0.25 }],
  bump: [{ wave: 'triangle', from: 130, to: 70, seconds: 0.12, volume: 0.4 }],
  sermon: CHORD,
  hallelujah: [...CHORD, ...melody([587, 784, 988], { wave: 'sine', seconds: 0.12, volume: 0.2, delay: 0.1 })],
  blast: [
    { wave: 'sawtooth', from: 120, to: 55, seconds: 0.38, volume: 0.3, delay: 0.1, vibrato: { rate: 27, depth: 35 } },
    { wave: 'noise', from: 500, to: 120, seconds: 0.3, volume: 0.25, delay: 0.1 },
  ],
  won: melody([392, 494, 587, 784, 988, 784], { wave: 'triangle', seconds: 0.18, delay: 0.4 }),
  lost: melody([311, 277, 233, 156], { wave: 'triangle', seconds: 0.3, delay: 0.4, vibrato: { rate: 6, depth: 6 } }),
} satisfies Record<string, Sound>;
