import { type Feedback, melody, reactTo, type Tone } from '@tickloom/player';
import { InMaze, Level } from '../components.ts';
import { Ate, Caught, Emerged, Escaped, PortalsOpened, Regrew, Signalled, Spotted } from '../events.ts';
import { COUNTDOWN, SECOND } from '../settings.ts';
import { foodLeft, isAlarmRaised } from '../situation.ts';

/** In ticks. */
const HEARTBEAT = 32;
/** In tiles. Sight has no limit, so neither has a warning. */
const ALARM_RANGE = 60;

const chomp = (from: number, to: number): Tone[] => [{ wave: 'triangle', from, to, seconds: 0.09, volume: 0.2 }];
const beep = (from: number, seconds: number): Tone[] => [{ wave: 'square', from, seconds, volume: 0.1 }];

const THUMP: Tone[] = [
  { wave: 'sine', from: 110, to: 45, seconds: 0.13, volume: 0.55 },
  { wave: 'sine', from: 90, to: 40, seconds: 0.15, volume: 0.4, delay: 0.15 },
];
const SURGE: Tone[] = [
  { wave: 'sawtooth', from: 110, to: 880, seconds: 0.45, volume: 0.14, vibrato: { rate: 22, depth: 40 } },
  { wave: 'sine', from: 1320, seconds: 0.5, volume: 0.12, delay: 0.25 },
];
const STING: Tone[] = [
  { wave: 'sawtooth', from: 622, to: 740, seconds: 0.28, volume: 0.13 },
  { wave: 'sawtooth', from: 659, to: 784, seconds: 0.28, volume: 0.13 },
];
const SIREN: Tone[] = [{ wave: 'square', from: 760, seconds: 0.7, volume: 0.1, vibrato: { rate: 7, depth: 190 } }];
const MOAN: Tone[] = [
  { wave: 'sine', from: 190, to: 330, seconds: 0.7, attack: 0.2, volume: 0.2, vibrato: { rate: 6, depth: 14 } },
];
const CRUSH: Tone[] = [
  { wave: 'noise', from: 2400, to: 200, seconds: 0.35, volume: 0.4 },
  { wave: 'square', from: 520, to: 60, seconds: 0.9, volume: 0.16, vibrato: { rate: 11, depth: 35 } },
];

const countdown: Feedback = (world) => {
  const { countdown: ticks, number, mazes } = world.resource(Level);
  if (ticks === COUNTDOWN - 1) return [{ sound: beep(440, 0.12), announce: `Level ${number}: ${mazes.at(-1)}.` }];
  if (ticks === 1) return [{ sound: beep(880, 0.35), announce: 'Go!' }];
  return ticks % SECOND === 1 ? [{ sound: beep(440, 0.12) }] : [];
};

const heartbeat: Feedback = (world) => (world.tick % HEARTBEAT === 0 && isAlarmRaised(world) ? [{ sound: THUMP }] : []);

const powerFading: Feedback = (world) =>
  world.query(InMaze).some((pacman) => world.get(pacman, InMaze).power === SECOND)
    ? [{ sound: melody([784, 622, 494, 392], { wave: 'triangle', seconds: 0.25, volume: 0.16 }), cue: 'Power fading' }]
    : [];

export const feedback: readonly Feedback[] = [
  countdown,
  heartbeat,
  powerFading,
  reactTo(Ate, ({ isPowerUp }, world) => {
    if (isPowerUp) return { sound: SURGE, announce: 'Power-up: unseen and invincible for 5 seconds.' };
    return { sound: foodLeft(world) % 2 === 0 ? chomp(480, 230) : chomp(230, 480) };
  }),
  reactTo(Emerged, (at) => ({ sound: MOAN, at, range: 20 })),
  reactTo(Regrew, (at) => ({ sound: [{ wave: 'sine', from: 900, to: 1400, seconds: 0.06, volume: 0.08 }], at })),
  reactTo(Spotted, (at) => ({ sound: STING, at, range: ALARM_RANGE, cue: 'Chaser', announce: 'A Chaser hunts you.' })),
  reactTo(Signalled, (at) => ({
    sound: SIREN,
    at,
    range: ALARM_RANGE,
    cue: 'Signaler',
    announce: 'The Signaler sees you.',
  })),
  reactTo(Caught, ({ lives }) => ({ sound: CRUSH, announce: `Caught. Lives left: ${lives}.` })),
  reactTo(PortalsOpened, () => ({
    sound: melody([392, 494, 587, 784, 988], { wave: 'sine', seconds: 0.2, volume: 0.25 }),
    announce: 'Every dot is eaten. Leave by a portal.',
  })),
  reactTo(Escaped, ({ bonus }) => ({
    sound: melody([523, 659, 784, 1047, 784, 1047, 1319], { wave: 'triangle', seconds: 0.12, volume: 0.25 }),
    announce: `Through the portal, with an unseen bonus of ${bonus}.`,
  })),
];
