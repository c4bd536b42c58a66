/** A function of the host that rules must not call, with what is wrong with it and what to do instead. */
interface ForbiddenCall {
  /** A global function, or `object.method`. */
  readonly name: string;
  readonly advice: string;
}

const fromCore = (name: string): string => `${name} from @tickloom/core`;

/** What replaces each function of `Math` that the language lets engines approximate. */
const EXACT: Readonly<Record<string, string>> = {
  ...Object.fromEntries(['sin', 'cos', 'tan', 'atan2', 'pow', 'exp', 'log'].map((name) => [name, fromCore(name)])),
  hypot: 'Math.sqrt(x * x + y * y)',
  asin: fromCore('atan2(x, Math.sqrt(1 - x * x))'),
  acos: fromCore('atan2(Math.sqrt(1 - x * x), x)'),
  atan: fromCore('atan2(x, 1)'),
  cbrt: fromCore('pow(x, 1 / 3)'),
  expm1: fromCore('exp(x) - 1'),
  log1p: fromCore('log(1 + x)'),
  log2: fromCore('log(x) / Math.LN2'),
  log10: fromCore('log(x) / Math.LN10'),
  ...Object.fromEntries(['sinh', 'cosh', 'tanh'].map((name) => [name, fromCore('a formula with exp')])),
  ...Object.fromEntries(['asinh', 'acosh', 'atanh'].map((name) => [name, fromCore('a formula with log')])),
};

const RANDOM = ['Math.random', 'crypto.getRandomValues', 'crypto.randomUUID'];
const CLOCKS = ['Date', 'Date.now', 'performance.now'];
const TIMERS = ['setTimeout', 'setInterval', 'setImmediate', 'queueMicrotask', 'requestAnimationFrame'];

export const FORBIDDEN_CALLS: readonly ForbiddenCall[] = [
  ...Object.entries(EXACT).map(([name, cure]) => ({
    name: `Math.${name}`,
    advice: `Its result differs between JavaScript engines. Use ${cure}.`,
  })),
  ...RANDOM.map((name) => ({ name, advice: 'A replay would get other numbers. Use world.dice.' })),
  ...CLOCKS.map((name) => ({ name, advice: 'A replay would read another time. Use world.tick.' })),
  ...TIMERS.map((name) => ({
    name,
    advice: 'Its callback would run outside any tick, and is in no save. Count ticks with a field.timer().',
  })),
];
