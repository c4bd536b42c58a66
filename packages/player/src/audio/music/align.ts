import { modulo } from '@tickloom/grid';

/** Comparing every sample would take several times as long, and find the same place. */
const STRIDE = 8;

/**
 * Finds where a run of heard samples ends in a looping recording, within `reach` samples of a guess. The channels are
 * mixed, as an analyser mixes them. Silence matches anywhere, so of equal places the nearest to the guess wins.
 */
export function align(heard: Float32Array, channels: readonly Float32Array[], guess: number, reach: number): number {
  const { length } = channels[0];
  const first = guess - reach - heard.length;
  const nearby = new Float32Array(heard.length + 2 * reach);
  for (const samples of channels) {
    for (let at = 0; at < nearby.length; at++) nearby[at] += samples[modulo(first + at, length)] / channels.length;
  }

  let best = { shift: 0, error: Infinity };
  for (let tried = 0; tried <= 2 * reach; tried++) {
    const shift = tried % 2 === 0 ? tried / 2 : -(tried + 1) / 2;
    let error = 0;
    for (let at = 0; at < heard.length && error < best.error; at += STRIDE) {
      error += (heard[at] - nearby[reach + shift + at]) ** 2;
    }
    if (error < best.error) best = { shift, error };
  }
  return modulo(guess + best.shift, length);
}
