import { extendGame } from '@tickloom/core';
import { GAMES } from '../../games.ts';
import type { Suite, Trial } from '../../harness/suite.ts';
import { speedup } from '../../harness/targets.ts';
import { matchOf, Party } from '../../online/party.ts';

const ROUND_TRIP = 50;
/** 20 Mbit/s. */
const BYTES_PER_MILLISECOND = 2500;
const MINUTES = { full: 60, quick: 3 };
const CASE = 'zombie-house';

/** Without the two systems that end a game. */
const game = extendGame(GAMES[CASE].game, { id: 'endless', replace: { judge: [], burn: [] } });

/**
 * From `joinRoom` until the joiner is level with the match. The wait adds up the round trips, the processor time of
 * player, relay and joiner, and the time to send the state up and down at 20 Mbit/s.
 */
export const suite: Suite = {
  title: 'Joining a match that is an hour old',
  metrics: { wait: 'ms', 'processor time': 'ms', download: 'kB' },
  cases: () => [CASE],
  rounds: 1,
  contenders: {
    tickloom: (_, { quick }) => joinAfter(quick ? MINUTES.quick : MINUTES.full),
    'a minute old': () => joinAfter(1),
  },
  targets: [speedup({ metric: 'wait', atLeast: 1 / 3 })],
};

function joinAfter(minutes: number): Trial {
  const party = new Party(game, { seed: 1 }, ROUND_TRIP);
  party.autoplay('random');
  party.pass(minutes * 60 * 60);
  matchOf(party.seats[0]);

  const [startedAt, cpu] = [party.network.now(), process.cpuUsage()];
  const joiner = party.join();
  do party.pass(1);
  while (joiner.room.state.connection === 'connecting' || matchOf(joiner).isCatchingUp);
  const { user, system } = process.cpuUsage(cpu);
  const processor = (user + system) / 1000;
  const { received } = joiner.line.traffic;
  const wait = party.network.now() - startedAt + processor + (2 * received) / BYTES_PER_MILLISECOND;
  return { figures: { wait, 'processor time': processor, download: received / 1000 } };
}
