import { melody, type Sound } from '@tickloom/player';

export const sounds = {
  count: [{ wave: 'square', from: 440, seconds: 0.12, volume: 0.1 }],
  go: [{ wave: 'square', from: 880, seconds: 0.35, volume: 0.1 }],
  chompDown: [{ wave: 'triangle', from: 480, to: 230, seconds: 0.09, volume: 0.2 }],
  chompUp: [{ wave: 'triangle', from: 230, to: 480, seconds: 0.09, volume: 0.2 }],
  regrow: [{ wave: 'sine', from: 900, to: 1400, seconds: 0.06, volume: 0.08 }],
  surge: [
    { wave: 'sawtooth', from: 110, to: 880, seconds: 0.45, volume: 0.14, vibrato: { rate: 22, depth: 40 } },
    { wave: 'sine', from: 1320, seconds: 0.5, volume: 0.12, delay: 0.25 },
  ],
  fade: melody([784, 622, 494, 392], { wave: 'triangle', seconds: 0.25, volume: 0.16 }),
  heartbeat: [
    { wave: 'sine', from: 110, to: 45, seconds: 0.13, volume: 0.55 },
    { wave: 'sine', from: 90, to: 40, seconds: 0.15, volume: 0.4, delay: 0.15 },
  ],
  moan: [{ wave: 'sine', from: 190, to: 330, seconds: 0.7, attack: 0.2, volume: 0.2, vibrato: { rate: 6, depth: 14 } }],
  sting: [
    { wave: 'sawtooth', from: 622, to: 740, seconds: 0.28, volume: 0.13 },
    { wave: 'sawtooth', from: 659, to: 784, seconds: 0.28, volume: 0.13 },
  ],
  siren: [{ wave: 'square', from: 760, seconds: 0.7, volume: 0.1, vibrato: { rate: 7, depth: 190 } }],
  crush: [
    { wave: 'noise', from: 2400, to: 200, seconds: 0.35, volume: 0.4 },
    { wave: 'square', from: 520, to: 60, seconds: 0.9, volume: 0.16, vibrato: { rate: 11, depth: 35 } },
  ],
  portals: melody([392, 494, 587, 784, 988], { wave: 'sine', seconds: 0.2, volume: 0.25 }),
  escape: melody([523, 659, 784, 1047, 784, 1047, 1319], { wave: 'triangle', seconds: 0.12, volume: 0.25 }),
} satisfies Record<string, Sound>;
