import type { Cue } from '../page/narrator.ts';

/** How far from the middle a cue sits, in percent of the picture: faint sounds farther out. */
const RADIUS = { loud: 18, faint: 40 };
/** About how much room a cue takes, in percent of the picture. */
const ROOM = { width: 16, height: 7 };

/** A place in percent of the picture. */
interface Spot {
  readonly left: number;
  readonly top: number;
}

/** Puts each cue on the side that its sound comes from, and moves it up or down until it covers no earlier one. */
export function layOutCues(cues: readonly Pick<Cue, 'bearing' | 'gain'>[]): Spot[] {
  const spots: Spot[] = [];
  for (const { bearing, gain } of cues) {
    const radius = RADIUS.faint + (RADIUS.loud - RADIUS.faint) * gain;
    const spot = { left: 50 + bearing.x * radius, top: 50 + bearing.y * radius };
    const covers = ({ left, top }: Spot): boolean =>
      Math.abs(left - spot.left) < ROOM.width && Math.abs(top - spot.top) < ROOM.height;
    // Toward the middle, where there is room.
    while (spots.some(covers)) spot.top += bearing.y > 0 ? -1 : 1;
    spots.push(spot);
  }
  return spots;
}
