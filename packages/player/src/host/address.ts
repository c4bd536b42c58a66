import { type Game, InputError, MAX_SEED, parseSettings, type Run, type SimulationOptions } from '@tickloom/core';

/** Small enough to read out or type. Any seed up to `MAX_SEED` can be given. */
const RANDOM_SEEDS = 1_000_000;

export function randomSeed(): number {
  return Math.floor(Math.random() * RANDOM_SEEDS);
}

/** The game that an address such as `#/play/pacman?seed=7&players=2` asks for, if it asks for one. */
export function startFromAddress(game: Game, address: string): SimulationOptions | undefined {
  const query = new URLSearchParams(/\?(.*)/.exec(new URL(address).hash)?.[1]);
  if (query.size === 0) return undefined;
  const seed = query.get('seed');
  if (seed !== null && !/^\d+$/.test(seed)) {
    throw new InputError(`The seed must be a whole number from 0 to ${MAX_SEED}, not ${JSON.stringify(seed)}.`);
  }
  return {
    seed: seed === null ? undefined : Number(seed),
    preset: query.get('preset') ?? undefined,
    settings: parseSettings(
      game.settings,
      [...query].filter(([key]) => key !== 'seed' && key !== 'preset'),
    ),
  };
}

/** An address that starts the same game as a run did. */
export function addressOf({ origin, simulation }: Run, address: string): string {
  const { defaults } = simulation.game.settings;
  const changed = Object.entries(simulation.settings).filter(([key, value]) => value !== defaults[key]);
  const query = new URLSearchParams([['seed', origin.seed], ...changed].map((pair) => pair.map(String)));
  const url = new URL(address);
  url.hash = `${url.hash.replace(/\?.*/, '')}?${query}`;
  return url.href;
}
