import { defineSystem, Position } from '@tickloom/core';
import { distance } from '@tickloom/grid';
import { Condition, Fish, Penguin, Round } from '../components.ts';
import { Ate } from '../events.ts';
import { groundAt, soundIce, TILES } from '../floe.ts';
import { penguinsOf } from '../penguins.ts';
import { DURATION } from '../settings.ts';

/** In tiles. */
const BEAK_REACH = 0.8;

/** Now and then a fish lands on the ice. Whoever eats it is heavy for a while. */
export const feed = defineSystem('feed', (world) => {
  const round = world.resource(Round);
  if (round.phase !== 'bout') return;
  world.each([Position, Fish], (place, _, fish) => {
    round.fish = DURATION.betweenFish;
    const eaters = penguinsOf(world).filter((penguin) => distance(world.get(penguin, Position), place) < BEAK_REACH);
    for (const penguin of eaters) {
      world.get(penguin, Condition).fed = DURATION.fed;
      world.emit(Ate, { ...place, seat: world.get(penguin, Penguin).seat });
    }
    if (eaters.length > 0 || groundAt(world, place) === TILES.water) world.despawn(fish);
  });

  if (round.fish > 0) return;
  round.fish = DURATION.betweenFish;
  const inland = soundIce(world).filter(({ openSides }) => openSides === 0);
  if (inland.length === 0) return;
  const { x, y } = world.dice.pick(inland);
  world.spawn(Fish, Position.with({ x, y }));
});
