/**
 * Searches add up whole numbers, so that equal routes tie exactly. The ratio of these two is within 2e-12 of the
 * square root of 2, and the longest route on the largest grid still sums exactly in a double.
 */
export const STRAIGHT_COST = 470_832;
export const DIAGONAL_COST = 665_857;

/** How many ways a walker may step: along the axes, or diagonally too. */
export type Moves = 4 | 8;
