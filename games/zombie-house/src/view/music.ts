import type { Music } from '@tickloom/player';

/** Long low notes with no beat, under the pitch of a shuffle and far quieter, so that it masks no zombie. */
export const DRONE: Music = {
  tempo: 40,
  volume: 0.25,
  fade: 3,
  voices: [
    { instrument: 'pad', stepsPerBeat: 1, notes: 'A1 - - - - - | A1 - - - - - | Bb1 - - - - - | G#1 - - - - -' },
    {
      instrument: 'pad',
      stepsPerBeat: 1,
      volume: 0.5,
      notes: '. . . E2 - - | - - - Eb2 - - | - - - F2 - - | - - - D2 - -',
    },
  ],
};
