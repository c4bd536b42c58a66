import { defineGame, type Game, type PlayerInput, type Recording } from '@tickloom/core';

const PRESS = 'checkOnline press';
const NUMBER = 'checkOnline number';

/** A page's presses are numbered from a multiple of this, so that those of a reloaded page are told apart. */
export const PRESSES_PER_PAGE = 1_000_000;

/** The game with one more action and axis, which its rules never read. They carry a numbered press through the relay. */
export function withProbe(game: Game): Game {
  const { pressed = [], axes } = game.input;
  const range = { min: 0, max: Number.MAX_SAFE_INTEGER };
  return defineGame({
    ...game,
    input: { ...game.input, pressed: [...pressed, PRESS], axes: { ...axes, [NUMBER]: range } },
  });
}

/** An input's parts, less any of the probe's that random input has put in. */
export function withoutProbe(input: PlayerInput): { actions: string[]; axes: Partial<Record<string, number>> } {
  const { actions = [], axes } = 'length' in input ? { actions: input, axes: {} } : input;
  return { actions: actions.filter((action) => action !== PRESS), axes: { ...axes, [NUMBER]: 0 } };
}

export function addProbe({ actions, axes }: ReturnType<typeof withoutProbe>, number: number): PlayerInput {
  return { actions: [...actions, PRESS], axes: { ...axes, [NUMBER]: number } };
}

/** The numbers of the presses that landed in one seat, in their order. */
export function landedProbes({ segments }: Recording, seat: number): number[] {
  return segments.flatMap(({ inputs }) => {
    const numbers = expand(inputs[seat]?.[NUMBER]);
    return expand(inputs[seat]?.[PRESS]).flatMap((isPressed, tick) => (isPressed ? [numbers[tick]] : []));
  });
}

function expand(runs: readonly number[] = []): number[] {
  return runs.flatMap((value, at) => (at % 2 === 0 ? Array<number>(runs[at + 1]).fill(value) : []));
}
