import { defineSystem, Position, type World } from '@tickloom/core';
import { Condition, Penguin, Round, Swimming, Velocity } from '../components.ts';
import { Began, Fell } from '../events.ts';
import { groundAt, TILES } from '../floe.ts';
import { penguinsOf } from '../penguins.ts';
import { DURATION, NAMES, settings } from '../settings.ts';
import { startRound } from '../setup.ts';

/** Takes each round from its countdown through the bout to the cheer, and ends the match. */
export const referee = defineSystem('referee', (world) => {
  const round = world.resource(Round);
  if (round.phase === 'bout') judgeBout(world);
  else if (round.wait > 0) return;
  else if (round.phase === 'cheer') judgeMatch(world);
  else {
    round.phase = 'bout';
    world.emit(Began, {});
  }
});

/** The first to fall in loses the round. If both do in one tick, nobody wins it. */
function judgeBout(world: World): void {
  world.each([Penguin, Position], ({ seat }, place, penguin) => {
    if (groundAt(world, place) !== TILES.water) return;
    world.add(penguin, Swimming);
    world.emit(Fell, { ...place, seat });
  });
  if (world.query(Swimming).length === 0) return;
  Object.assign(world.resource(Round), { phase: 'cheer', wait: DURATION.cheer });
  for (const winner of penguinsOf(world).filter((penguin) => !world.has(penguin, Swimming))) {
    world.get(winner, Penguin).wins++;
    // It stops dead, so as not to follow its rival in.
    world.add(winner, Velocity, Condition);
  }
}

function judgeMatch(world: World): void {
  const { players, rounds } = world.settings(settings);
  const wins = penguinsOf(world).map((penguin) => world.get(penguin, Penguin).wins);
  const seat = wins.indexOf(rounds);
  if (seat < 0) {
    startRound(world);
    return;
  }
  const againstComputer = seat === 0 ? 'won' : 'lost';
  world.end(players === 1 ? againstComputer : 'over', `${NAMES[seat]} rules the floe, ${rounds} to ${wins[1 - seat]}.`);
}
