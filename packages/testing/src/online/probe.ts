import { defineCommand, defineGame, type Game, type PlayerInput, type Recording, type Run } from '@tickloom/core';
import { fitInOneTick, type InputParts, partsOf } from '@tickloom/core/host';

const PRESS = 'checkOnline press';
const NUMBER = 'checkOnline number';
const Probe = defineCommand('checkOnline command', { number: 0 });

/** A page's presses are numbered from a multiple of this, so that those of a reloaded page are told apart. */
export const PRESSES_PER_PAGE = 1_000_000;

/**
 * The game with one more action and axis, which its rules never read. They carry a numbered press through the relay. A
 * game that has commands also gets one more of those, which goes with each press.
 */
export function withProbe(game: Game): Game {
  const { pressed = [], axes, commands = [] } = game.input;
  const range = { min: 0, max: Number.MAX_SAFE_INTEGER };
  return defineGame({
    ...game,
    input: {
      ...game.input,
      pressed: [...pressed, PRESS],
      axes: { ...axes, [NUMBER]: range },
      commands: commands.length > 0 ? [...commands, Probe] : [],
    },
  });
}

/** An input's parts, less any of the probe's that random input has put in. */
export function withoutProbe(input: PlayerInput): InputParts {
  const { actions, axes, commands } = partsOf(input);
  return {
    actions: actions.filter((action) => action !== PRESS),
    axes: { ...axes, [NUMBER]: 0 },
    commands: commands.filter(({ name }) => name !== Probe.name),
  };
}

/** A bot may fill a tick with commands of its own. */
export function fitsProbe(game: Game, input: InputParts): boolean {
  return fitInOneTick(game.input.commands ?? [], addProbe(game, input, Number.MAX_SAFE_INTEGER).commands);
}

export function addProbe(game: Game, { actions, axes, commands }: InputParts, number: number): InputParts {
  return {
    actions: [...actions, PRESS],
    axes: { ...axes, [NUMBER]: number },
    commands: hasProbeCommand(game) ? [...commands, Probe.with({ number })] : commands,
  };
}

/** The numbers of the presses that landed in one seat, in their order. */
export function landedProbes({ segments }: Recording, seat: number): number[] {
  return segments.flatMap(({ inputs }) => {
    const numbers = expand(inputs[seat]?.[NUMBER]);
    return expand(inputs[seat]?.[PRESS]).flatMap((isPressed, tick) => (isPressed ? [numbers[tick]] : []));
  });
}

/** The first number with which a seat's commands did not land just as its presses did. */
export function findStrayCommand(run: Run, seat: number): number | undefined {
  if (!hasProbeCommand(run.simulation.game)) return undefined;
  const recording = run.recording();
  const presses = landedProbes(recording, seat);
  const landed = recording.segments
    .flatMap(({ commands = [] }) => commands)
    .flatMap(([, player, { name, values }]) => (player === seat && name === Probe.name ? [Number(values.number)] : []));
  return landed.find((number, at) => number !== presses[at]) ?? presses.at(landed.length);
}

/** How many of the game's own commands landed. */
export function countCommands({ segments }: Recording): number {
  return segments.flatMap(({ commands = [] }) => commands).filter(([, , { name }]) => name !== Probe.name).length;
}

function hasProbeCommand({ input }: Game): boolean {
  return input.commands?.includes(Probe) ?? false;
}

function expand(runs: readonly number[] = []): number[] {
  return runs.flatMap((value, at) => (at % 2 === 0 ? Array<number>(runs[at + 1]).fill(value) : []));
}
