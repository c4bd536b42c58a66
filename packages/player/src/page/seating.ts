import { effect } from '@preact/signals';
import { seatPlayers } from '@tickloom/renderer';
import type { Player } from '../player/player.ts';

/** Tells the view who is playing in every world that it is shown. Call it before anything else listens to the player. */
export function keepSeated({ director, words, jumped }: Player): void {
  function seat(): void {
    const { simulation, run, online } = director.session.value;
    const local = Array.from({ length: simulation.world.players }, (_, player) => player);
    const players = online?.value ?? { local, names: local.map((player) => words.player(player + 1)) };
    for (const { world } of [simulation, run.simulation]) seatPlayers(world, players);
  }
  effect(seat);
  for (const changed of [director.moved, jumped]) changed.on(seat);
}
