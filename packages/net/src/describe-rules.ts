import { createSimulation, type Game } from '@tickloom/core';

/**
 * A game is described once, since that runs its setup. Clients in one process then agree even on a setup that is
 * random by mistake, so that `checkOnline` reports the desync and its field.
 */
const descriptions = new WeakMap<Game, string>();

/**
 * What must be the same for all in a room, as far as a game shows it without a digest: its id and version, all that it
 * declares, and the state that it starts in.
 */
export function describeRules(game: Game): string {
  const description = descriptions.get(game) ?? `${sumUp(shapeOf(game))} ${game.version} ${game.id.slice(0, 200)}`;
  descriptions.set(game, description);
  return description;
}

function shapeOf(game: Game): unknown {
  const { clock, input, uses, systems, settings } = game;
  // Labels are left out, as a page may have them in its user's language.
  const ranges = Object.entries(settings.fields).map(([key, { label: _, group: __, ...setting }]) => [
    key,
    'options' in setting ? { ...setting, options: Object.keys(setting.options) } : setting,
  ]);
  const state = uses.map(({ name, fields }) => [name, fields]);
  return [clock, input, state, systems.map(({ name }) => name), ranges, firstHashOf(game)];
}

function firstHashOf(game: Game): string | undefined {
  try {
    return createSimulation(game, { seed: 0 }).hash();
  } catch {
    // A setup may refuse a seed, or need content. It then does so for everyone.
    return undefined;
  }
}

function sumUp(shape: unknown): string {
  const add = (sum: number, character: string): number => (Math.imul(sum, 31) + character.charCodeAt(0)) >>> 0;
  return [...JSON.stringify(shape)].reduce(add, 0).toString(36);
}
