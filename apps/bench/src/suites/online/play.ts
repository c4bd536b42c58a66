import type { Game, SimulationOptions } from '@tickloom/core';
import { GAMES } from '../../games.ts';
import type { Suite, Trial } from '../../harness/suite.ts';
import { limit } from '../../harness/targets.ts';
import { matchOf, Party } from '../../online/party.ts';
import { casesFor } from '../../online/shared-games.ts';

const ROUND_TRIP = 100;
const SECONDS = 10;

/** Four bots in one room at a round trip of 100 ms. Traffic is the messages alone, without WebSocket and TCP headers. */
export const suite: Suite = {
  title: 'Online play in a room of four',
  metrics: { 'input delay': 'ticks', sent: 'B/s', received: 'B/s' },
  cases: () => casesFor(4),
  rounds: 1,
  contenders: {
    tickloom(caseName): Trial {
      const { game, preset } = GAMES[caseName];
      const setup = { seed: 1, preset, settings: { players: 4 } };
      const party = new Party(game, setup, ROUND_TRIP);
      const { traffic } = party.seats[0].line;
      const before = { ...traffic };
      party.autoplay('bot');
      party.pass(SECONDS * 60);
      matchOf(party.seats[0]);
      const sent = (traffic.sent - before.sent) / SECONDS;
      const received = (traffic.received - before.received) / SECONDS;
      return { figures: { 'input delay': inputDelay(game, setup), sent, received } };
    },
  },
  targets: [
    limit({ metric: 'input delay', atMost: 0 }),
    limit({ metric: 'sent', atMost: 3000 }),
    limit({ metric: 'received', atMost: 3000 }),
  ],
};

/** The ticks from the one that reads a key to the one in which the recording has it. Offline there are none. */
function inputDelay(game: Game, setup: SimulationOptions): number {
  const party = new Party(game, setup, ROUND_TRIP);
  const [seat] = party.seats;
  const [action] = game.actions;
  const { simulation, run } = matchOf(seat);
  party.pass(120);
  const readAfter = simulation.tick;
  seat.input = () => [action];
  party.pass(30);
  const [, idleTicks] = run.recording().segments[0].inputs[0][action];
  return idleTicks - readAfter;
}
