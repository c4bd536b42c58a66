import type { Channels, Game, PlayerInput } from '@tickloom/core';

/** Every player's input by tick, from the `value, ticks, value, ticks...` lists of format 1. Tick 1 is at index 0. */
export function expandInputs(game: Game, { inputs, ticks }: { inputs: readonly Channels[]; ticks: number }) {
  const isAxis = (name: string) => Object.hasOwn(game.input.axes ?? {}, name);
  const players = inputs.map((channels) =>
    Object.entries(channels).map(([name, runs]) => ({
      name,
      values: runs.flatMap((value, at) => (at % 2 === 0 ? Array<number>(runs[at + 1]).fill(value) : [])),
    })),
  );
  return Array.from({ length: ticks }, (_, at): PlayerInput[] =>
    players.map((channels) => ({
      actions: channels.filter(({ name, values }) => !isAxis(name) && values[at]).map(({ name }) => name),
      axes: Object.fromEntries(
        channels.filter(({ name }) => isAxis(name)).map(({ name, values }) => [name, values[at]]),
      ),
    })),
  );
}
