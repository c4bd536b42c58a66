import { autoplay, type Command, type EventType, type PlayerInput, type Simulation } from '@tickloom/core';

/** A step of a script: one action or command for one tick, a number of idle ticks, or input that is held for some ticks. */
export type Beat<Action extends string = string, Axis extends string = string> =
  Action | Command | number | { readonly hold: PlayerInput<Action, Axis>; readonly ticks: number };

/** Plays a script as the first player: `play(sim, 'up', 30, { hold: ['left', 'run'], ticks: 60 })`. */
export function play<Action extends string, Axis extends string>(
  simulation: Simulation<Action, Axis>,
  ...script: readonly Beat<NoInfer<Action>, NoInfer<Axis>>[]
): void {
  for (const beat of script) for (const input of inputsOf(beat)) simulation.step(input);
}

/** Plays a script, and returns the payloads of all the events of one type that it caused. */
export function eventsDuring<Action extends string, Axis extends string, Payload extends object>(
  simulation: Simulation<Action, Axis>,
  type: EventType<Payload>,
  ...script: readonly Beat<NoInfer<Action>, NoInfer<Axis>>[]
): Payload[] {
  return script.flatMap(inputsOf).flatMap((input) => {
    simulation.step(input);
    return simulation.world.events(type);
  });
}

/** Steps until a condition holds, and returns how many ticks that took. Throws after `limit` ticks (default 10,000). */
export function playUntil<Action extends string, Axis extends string>(
  simulation: Simulation<Action, Axis>,
  condition: () => boolean,
  {
    hold = [],
    limit = 10_000,
  }: { readonly hold?: PlayerInput<NoInfer<Action>, NoInfer<Axis>>; readonly limit?: number } = {},
): number {
  checkTicks('"limit"', limit);
  let ticks = 0;
  for (; !condition(); ticks++) {
    if (ticks >= limit) throw new Error(`Still waiting for ${condition} after ${limit} ticks:\n${simulation.text()}`);
    simulation.step(hold);
  }
  return ticks;
}

/** Lets the game's bot play until the game ends, `until` holds or `limit` ticks (default 100,000) have passed. */
export function playBot<Action extends string, Axis extends string>(
  simulation: Simulation<Action, Axis>,
  {
    seed = 0,
    until,
    limit = 100_000,
  }: { readonly seed?: number; readonly until?: () => boolean; readonly limit?: number } = {},
): void {
  checkTicks('"limit"', limit);
  const next = autoplay(simulation, 'bot', seed);
  for (let ticks = 0; ticks < limit && simulation.status === 'playing' && !until?.(); ticks++)
    simulation.step(...next());
}

function inputsOf<Action extends string, Axis extends string>(beat: Beat<Action, Axis>): PlayerInput<Action, Axis>[] {
  if (typeof beat === 'string') return [[beat]];
  if (typeof beat === 'object' && 'name' in beat) return [{ commands: [beat] }];
  const { hold, ticks } = typeof beat === 'number' ? { hold: [], ticks: beat } : beat;
  checkTicks('A number of ticks in a script', ticks);
  return Array.from({ length: ticks }, () => hold);
}

function checkTicks(what: string, ticks: number): void {
  if (!(ticks >= 0)) throw new RangeError(`${what} must be 0 or more, not ${ticks}.`);
}
