import { createDice, type Dice, type Game, type Run, type SimulationOptions, verifyRecording } from '@tickloom/core';
import { hostRoom, joinRoom, type Room } from '@tickloom/net';
import { describeDifference } from '../difference.ts';
import { guardRules } from '../guard-rules.ts';
import { createNetwork, type Line, type Network } from './network.ts';
import { Participant } from './participant.ts';
import { countCommands, findStrayCommand, landedProbes, PRESSES_PER_PAGE, withProbe } from './probe.ts';

/** All in milliseconds. */
const FRAME = 1000 / 60;
const ROUND_TRIP = { min: 20, max: 300 };
const MOST_JITTER = 40;
const TROUBLE_EVERY = 1500;
const LONGEST_TROUBLE = 3000;
/** After the last trouble everyone must be back, and every press must land, within this. */
const RECOVERY = 30_000;

/** Options of `checkOnline`. Its settings decide how many play. */
export interface OnlineCheckOptions extends Omit<SimulationOptions, 'seed'> {
  /** One match is played for each. Default 1, 2 and 3. */
  readonly seeds?: readonly number[];
  /** How long each match is played, in the game's own time. Default 15. */
  readonly seconds?: number;
  /** Who plays for the people. Default 'random'. */
  readonly input?: 'random' | 'bot';
}

/** What the matches of a check came to, in all. */
export interface OnlineReport {
  readonly ticks: number;
  readonly presses: number;
  /** Those of the game's own commands that landed. */
  readonly commands: number;
  readonly rollbacks: number;
}

/**
 * Plays a game online over a bad network in memory: round trips of 20 to 300 ms, jitter, stalls, drop-outs, hidden tabs,
 * reloads, late joins, a spectator and a relay that restarts. Throws unless everyone agrees on the game, its recording
 * plays back, and every press and command lands exactly once. It forbids the same calls in rules as `checkGame` does.
 */
export function checkOnline(game: Game, options: OnlineCheckOptions = {}): OnlineReport {
  return guardRules(withProbe(game), (probed) => checkMatches(probed, options));
}

function checkMatches(game: Game, options: OnlineCheckOptions): OnlineReport {
  const total = { ticks: 0, presses: 0, commands: 0, rollbacks: 0 };
  for (const seed of options.seeds ?? [1, 2, 3]) {
    const people = playMatch(game, { ...options, seed });
    const problem =
      findFailure(people) ?? findDisagreement(game, people) ?? findLostPress(people) ?? findLostCommand(people);
    if (problem) throw new Error(`Online play of ${game.id} with seed ${seed} went wrong. ${problem}`);
    const run = people[0].room.match?.run;
    total.ticks += run?.lastTick ?? 0;
    total.commands += run ? countCommands(run.recording()) : 0;
    for (const person of people) {
      total.presses += landedFor(person).length;
      total.rollbacks += person.rollbacks;
    }
  }
  return total;
}

function playMatch(game: Game, options: OnlineCheckOptions & { seed: number }): Participant[] {
  const { seed, seconds = 15, input: who = 'random' } = options;
  const network = createNetwork(seed);
  const dice = createDice(seed);
  const people: Participant[] = [];

  function enter(open: (line: Line & { name: string }) => Room): Room {
    const line = network.line({ roundTrip: pickRoundTrip(dice), jitter: dice.integer(0, MOST_JITTER) });
    const room = open({ ...line, name: `Player ${people.length + 1}` });
    people.push(new Participant({ game, room, line, dice, who }));
    return room;
  }

  function pass(duration: number, isPlaying = true): void {
    for (const end = network.now() + duration; network.now() < end; ) {
      network.advance(FRAME);
      for (const person of people) person.frame(isPlaying);
    }
  }

  const host = enter((line) => hostRoom(game, { ...line, setup: options }));
  const join = (): Room => enter((line) => joinRoom(game, { ...line, code: host.code }));
  pass(1000);
  const { seats } = host.state;
  for (let guests = dice.integer(0, seats - 1); guests > 0; guests--) join();
  host.start(0.5);
  pass(1000);
  for (let time = 0; time < seconds * 1000; time += TROUBLE_EVERY) {
    // After a restart there is no room to join until a member has rebuilt it.
    const isJoinable = people.some(({ room }) => room.state.connection === 'open');
    // One more comes than there are seats, and watches.
    if (people.length <= seats && dice.chance(1 / 2) && isJoinable) join();
    else causeTrouble(network, people, dice);
    pass(TROUBLE_EVERY);
  }
  for (let time = 0; time < RECOVERY; time += 1000) {
    pass(1000, false);
    if (isSettled(network, people)) break;
  }
  return people;
}

function pickRoundTrip(dice: Dice): number {
  return dice.integer(ROUND_TRIP.min, ROUND_TRIP.max);
}

function causeTrouble(network: Network, people: readonly Participant[], dice: Dice): void {
  const person = dice.pick(people);
  const duration = dice.integer(100, LONGEST_TROUBLE);
  // A page that is new to the room can neither rebuild it nor wait long for a relay.
  const isCalm = people.every(
    ({ room, hiddenUntil }) => room.state.connection === 'open' && hiddenUntil < network.now(),
  );
  const troubles = [
    () => Object.assign(person.line, { roundTrip: pickRoundTrip(dice) }),
    () => person.line.stall(duration),
    () => person.room.state.connection !== 'connecting' && person.line.cut(duration),
    () => Object.assign(person, { hiddenUntil: network.now() + duration }),
    () => person.reload(),
    () => isCalm && network.restartRelay(),
  ];
  dice.pick(troubles)();
}

function isSettled(network: Network, people: readonly Participant[]): boolean {
  const isBack = ({ room, hiddenUntil }: Participant): boolean =>
    room.state.connection === 'open' && hiddenUntil < network.now() && room.match?.isCatchingUp === false;
  return people.every(isBack) && !findLostPress(people);
}

function findFailure(people: readonly Participant[]): string | undefined {
  for (const [index, { room }] of people.entries()) {
    const { failure, desync, connection } = room.state;
    const fault = room.match?.run.failure;
    if (desync) {
      const [first, second] = desync.recordings ?? [];
      const [one, other] = desync.names;
      const difference =
        first && second && describeDifference(first.state, second.state, [`for ${one}`, `for ${other}`]);
      return `The players' games differ by tick ${desync.tick}: ${difference}. Keep all state in components and resources.`;
    }
    if (fault) return `The system "${fault.system}" failed in tick ${fault.tick}: ${fault.message}`;
    if (failure) return `Player ${index + 1} was turned away: ${failure.message}`;
    if (connection !== 'open' || !room.match) return `Player ${index + 1} never got back into the match.`;
  }
  return undefined;
}

function findDisagreement(game: Game, people: readonly Participant[]): string | undefined {
  const runs = people.flatMap(({ room }): Run[] => (room.match ? [room.match.run] : []));
  const tick = Math.min(...runs.map(({ lastTick }) => lastTick));
  const [first, ...others] = runs.map((run) => {
    run.seek(tick);
    return run.simulation.snapshot();
  });
  const difference = others.map((other) => describeDifference(first, other, ['for one', 'for another'])).find(Boolean);
  if (difference) return `The players' games differ in tick ${tick}: ${difference}.`;
  // The latest to come has the history that was handed over most often.
  return verifyRecording(game, runs[runs.length - 1].recording()).divergence?.message;
}

function landedFor({ room: { match, state } }: Participant): number[] {
  const seat = state.me?.seat;
  return match && seat !== undefined ? landedProbes(match.run.recording(), seat) : [];
}

function findLostCommand(people: readonly Participant[]): string | undefined {
  for (const [index, { room }] of people.entries()) {
    const [run, seat] = [room.match?.run, room.state.me?.seat];
    const number = run && seat !== undefined ? findStrayCommand(run, seat) : undefined;
    if (number !== undefined) return `Command ${number} of Player ${index + 1} was lost, doubled or out of order.`;
  }
  return undefined;
}

/** Only the last presses before a reload, or before the end of the game, may be missing. */
function findLostPress(people: readonly Participant[]): string | undefined {
  for (const [index, person] of people.entries()) {
    const landed = landedFor(person);
    const stray = landed.findIndex((number, at) => {
      const previous = landed[at - 1] ?? 0;
      return number !== previous + 1 && !(number > previous && number % PRESSES_PER_PAGE === 1);
    });
    if (stray >= 0)
      return `Press ${landed[stray]} of Player ${index + 1} landed after press ${landed[stray - 1] ?? 0}.`;
    const isOwed = person.presses % PRESSES_PER_PAGE > 0 && person.room.state.phase === 'playing';
    if (isOwed && landed.at(-1) !== person.presses)
      return `Press ${person.presses} of Player ${index + 1} never landed.`;
  }
  return undefined;
}
