import { defineGame, type GameDefinition, LightSource, Position } from '@tickloom/core';

/** Fills in the parts of a game that a sample has no use for. */
export function demoGame(rules: Partial<GameDefinition> & Pick<GameDefinition, 'setup'>) {
  return defineGame({
    id: 'demo',
    version: 1,
    clock: 20,
    input: {},
    systems: [],
    stats: () => ({}),
    text: () => '',
    ...rules,
  });
}

/** An empty map of a size. */
export function blank(width: number, height: number) {
  return demoGame({ uses: [Position, LightSource], setup: (world) => world.map.reset(width, height) });
}
