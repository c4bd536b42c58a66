import { defineSystem, Position } from '@tickloom/core';
import { Crack, Round } from '../components.ts';
import { Sank } from '../events.ts';
import { crack, soundIce, TILES } from '../floe.ts';
import { DURATION } from '../settings.ts';

/** The floe melts where it is most exposed, so that every round comes to an end. */
export const thaw = defineSystem('thaw', (world) => {
  const round = world.resource(Round);
  if (round.phase !== 'bout') return;
  world.each([Crack, Position], ({ fuse }, place, entity) => {
    if (fuse === DURATION.crack / 2) world.map.set(place.x, place.y, TILES.crumbling);
    if (fuse > 0) return;
    world.map.set(place.x, place.y, TILES.water);
    world.emit(Sank, place);
    world.despawn(entity);
  });

  if (round.thaw > 0) return;
  round.thaw = DURATION.betweenThaws;
  const ice = soundIce(world);
  const most = Math.max(...ice.map(({ openSides }) => openSides));
  if (ice.length > 0) crack(world, world.dice.pick(ice.filter(({ openSides }) => openSides === most)));
});
