import type { Run, Simulation } from '@tickloom/core';

/** How a game went under the release that recorded it. It holds no hash, so it outlives changes to the state's shape. */
interface Trace {
  readonly firstTick: number;
  readonly lastTick: number;
  readonly status: string;
  readonly reason: string | null;
  /** Each stat's changes: the tick, and the value from then on. */
  readonly stats: Record<string, [tick: number, value: unknown][]>;
}

/** Plays a run back, and gives the text of its `.trace` file, with a line for each stat. */
export function writeTrace(run: Run): string {
  const { simulation, firstTick, lastTick } = run;
  const stats: Trace['stats'] = {};
  run.seek(firstTick);
  do {
    for (const [name, value] of Object.entries(simulation.stats())) {
      stats[name] ??= [];
      if (stats[name].at(-1)?.[1] !== value) stats[name].push([simulation.tick, value]);
    }
  } while (run.advance());
  if (run.divergences.length > 0) throw new Error(run.divergences[0].message);
  const { status, reason = null } = simulation.snapshot();
  const head = JSON.stringify({ firstTick, lastTick, status, reason }).slice(0, -1);
  const lines = Object.entries(stats).map((entry) => entry.map((part) => JSON.stringify(part)).join(':'));
  return `${head},"stats":{\n${lines.join(',\n')}\n}}\n`;
}

/** Throws unless a simulation shows what the release showed in the same tick. Stats added since then are ignored. */
export function checkTick(trace: Trace, simulation: Simulation): void {
  const { tick, status } = simulation;
  const stats = simulation.stats();
  const compare = (name: string, now: unknown, released: unknown): void => {
    if (now !== released) throw new Error(`In tick ${tick}, ${name} is ${now}. In the release it was ${released}.`);
  };
  for (const [name, changes] of Object.entries(trace.stats)) {
    compare(`the stat "${name}"`, stats[name], changes.findLast(([since]) => since <= tick)?.[1]);
  }
  const isLast = tick === trace.lastTick;
  compare('the status', status, isLast ? trace.status : 'playing');
  if (isLast) compare('the reason', simulation.snapshot().reason ?? null, trace.reason);
}
