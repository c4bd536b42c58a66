import type { Channels, Game, PlayerInput, Segment } from '@tickloom/core';

type Play = Pick<Segment, 'inputs' | 'ticks'>;

/** The input of several stretches of play, one after another. A channel that a stretch leaves out was idle in it. */
export function joinInputs(stretches: readonly Play[]): Channels[] {
  const played = stretches.filter(({ ticks }) => ticks > 0);
  const players = Math.max(0, ...played.map(({ inputs }) => inputs.length));
  return Array.from({ length: players }, (_, player) => {
    const names = new Set(played.flatMap(({ inputs }) => Object.keys(inputs[player] ?? {})));
    const runsOf = (name: string): number[] =>
      played.flatMap(({ inputs, ticks }) => inputs[player]?.[name] ?? [0, ticks]);
    return Object.fromEntries([...names].map((name) => [name, runsOf(name)]));
  });
}

/** Every player's input, tick by tick. Throws for input that the game lacks, or that does not add up to the ticks. */
export function* inputsOf(game: Game, { inputs, ticks }: Play): Generator<PlayerInput[]> {
  const isAxis = (name: string): boolean => Object.hasOwn(game.input.axes ?? {}, name);
  const players = inputs.map((channels) =>
    Object.entries(channels).map(([name, runs]) => {
      if (!isAxis(name) && !game.actions.includes(name)) throw new RangeError(`There is no input "${name}".`);
      checkRuns(runs, ticks);
      return { name, values: valuesOf(runs) };
    }),
  );
  for (let tick = 0; tick < ticks; tick++) {
    yield players.map((channels) => {
      const actions: string[] = [];
      const axes: Record<string, number> = {};
      for (const { name, values } of channels) {
        const { value } = values.next();
        if (isAxis(name)) axes[name] = value;
        else if (value) actions.push(name);
      }
      return { actions, axes };
    });
  }
}

function checkRuns(runs: readonly number[], ticks: number): void {
  const lengths = runs.filter((_, at) => at % 2 === 1);
  const total = lengths.reduce((sum, length) => sum + length, 0);
  if (total !== ticks || lengths.some((length) => length < 1)) throw new RangeError('The input does not add up.');
}

/** Expands `value, ticks, value, ticks...`. */
function* valuesOf(runs: readonly number[]): Generator<number, number> {
  for (let at = 0; at < runs.length; at += 2) for (let left = runs[at + 1]; left > 0; left--) yield runs[at];
  return 0;
}
