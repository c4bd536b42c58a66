import { defineKit, defineSystem, Position } from '@tickloom/core';
import { Crack, Weather } from '../components.ts';
import { Sank } from '../events.ts';
import { crack, soundIce, TILES } from '../floe.ts';
import { DURATION } from '../settings.ts';

const crumble = defineSystem('crumble', (world) => {
  world.each([Crack, Position], ({ fuse }, place, entity) => {
    if (fuse === DURATION.crack / 2) world.map.set(place.x, place.y, TILES.crumbling);
    if (fuse > 0) return;
    world.map.set(place.x, place.y, TILES.water);
    world.emit(Sank, place);
    world.despawn(entity);
  });
});

const melt = defineSystem('melt', (world) => {
  const weather = world.resource(Weather);
  if (weather.thaw > 0) return;
  weather.thaw = DURATION.betweenThaws;
  const ice = soundIce(world);
  const most = Math.max(...ice.map(({ openSides }) => openSides));
  if (ice.length > 0) crack(world, world.dice.pick(ice.filter(({ openSides }) => openSides === most)).tile);
});

/** The floe melts where it is most exposed, so that every round comes to an end. */
export const thaw = defineKit('thaw', [crumble, melt], { uses: [Crack, Weather] });
