import type { Music } from '@tickloom/player';

/** A slow pastoral air in D Dorian, for flute over a plucked string. */
export const MEADOW_AIR: Music = {
  tempo: 84,
  volume: 0.3,
  voices: [
    {
      instrument: 'flute',
      notes: `D5 - - E F - | A - G F E - | G - - E C - | D - - - . . | F - - G A - | C6 - B5 A G - | A - F G - E | A - - - . .
        | B - - A G - | A - F D - E | F - E C - A4 | C5 - - - . . | D - F A - G | F - D E - C | D - - - - - | . . . . . .`,
    },
    {
      instrument: 'pluck',
      volume: 0.6,
      notes: `D3 A D4 F D A3 | F C4 F A F C | C3 G C4 E C G3 | D A D4 F D A3 | F C4 F A F C | G3 D4 G B G D | D3 A D4 C3 G C4 | A2 E3 A C4 A3 E
        | G D4 G B G D | D3 A D4 F D A3 | F C4 F A F C | C3 G C4 E C G3 | D A D4 F D A3 | Bb2 F3 Bb C G C4 | D3 A D4 F D A3 | D - - - . .`,
    },
  ],
};
