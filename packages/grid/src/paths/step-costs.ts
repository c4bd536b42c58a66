/**
 * Searches add up whole numbers, so that equal routes tie exactly. The ratio of these two is within 2e-12 of the
 * square root of 2, and the longest route on the largest grid still sums exactly in a double.
 */
export const STRAIGHT_COST = 470_832;
export const DIAGONAL_COST = 665_857;

/** How many ways a walker may step: along the axes, or diagonally too. */
export type Moves = 4 | 8;

export function checkMoves(moves: Moves): void {
  if (moves === 4 || moves === 8) return;
  throw new RangeError(`A walker's moves are the number 4 or 8, not ${JSON.stringify(moves)}.`);
}
