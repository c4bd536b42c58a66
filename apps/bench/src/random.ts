/** Makes a source of whole numbers from 0 up to, but not including, a bound. A seed gives the same in every process. */
export function createRandom(seed: number): (below: number) => number {
  let state = seed;
  return (below) => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    // The high bits of a linear congruential generator are the good ones.
    return Math.floor((state / 2 ** 32) * below);
  };
}
