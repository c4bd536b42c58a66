// A drawing is rows of characters, in which `.` is clear.

export const TILE = 16;

/** A drawing whose pixels come from a function of x and y. */
export const plot = (width, height, pixel) =>
  Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => pixel(x, y) ?? '.').join(''));

/** A drawing from its rows, with spaces between them. */
export const rows = (text) => text.trim().split(/\s+/);

const at = (drawing, x, y) => (drawing[y]?.[x] === '.' ? undefined : drawing[y]?.[x]);

/** Lays parts, each `[drawing, x, y]`, over one another. */
export const compose = (width, height, ...parts) =>
  plot(width, height, (x, y) => parts.reduce((below, [part, left, top]) => at(part, x - left, y - top) ?? below, '.'));

/** Adds a dark line round a drawing. */
export function outline(drawing) {
  const isNear = (x, y) => [-1, 1].some((step) => at(drawing, x + step, y) || at(drawing, x, y + step));
  return plot(drawing[0].length, drawing.length, (x, y) => at(drawing, x, y) ?? (isNear(x, y) ? 'k' : '.'));
}

export const mirror = (drawing) => drawing.map((row) => [...row].reverse().join(''));

/** A fixed number from 0 to 1 for each place. */
export function noise(x, y) {
  const mixed = Math.imul(Math.imul(x + 11, 374761393) ^ Math.imul(y + 7, 668265263), 1274126177);
  return (Math.imul(mixed ^ (mixed >>> 15), 2246822519) >>> 8) / 2 ** 24;
}
