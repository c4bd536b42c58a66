import {
  Collider,
  defineKit,
  defineSystem,
  type EntityList,
  Intent,
  type Kit,
  type SystemOptions,
  Velocity,
  type World,
} from '../../kernel.ts';
import { type CollisionOptions, collision, swept } from '../collision/index.ts';
import { movement } from '../movement/index.ts';
import { bounceAll } from './bounce.ts';
import { Momentum } from './components.ts';

/** In units a tick. Drag alone would never bring a body to rest, so it stops one that is slower than this. */
const STILL = 1e-6;

/** Options of `momentum`. */
export type MomentumOptions = Pick<SystemOptions, 'among'> & Pick<CollisionOptions, 'blocks'>;

/**
 * Moves each entity with `Momentum` by its `Velocity`, which is added to any `Intent` that it has been given. Its
 * systems are `coast`, `sweepCoasters` (a `collision`), `bounce`, `moveCoasters` (a `movement`) and `drag`.
 */
export function momentum({ among: terms = [], blocks }: MomentumOptions = {}): Kit<never, never> {
  const among = [Momentum, ...terms];
  const systems = [
    defineSystem('coast', (world) => coast(world, world.query(...among))),
    collision({ name: 'sweepCoasters', among, shape: swept(), blocks }),
    defineSystem('bounce', (world) => bounceAll(world, world.query(Collider, ...among))),
    movement({ name: 'moveCoasters', among }),
    defineSystem('drag', (world) => slowDown(world, world.query(...among))),
  ];
  return defineKit('momentum', systems);
}

function coast(world: World, entities: EntityList): void {
  const velocity = world.store(Velocity);
  const intent = world.store(Intent);
  const { hitX, hitY, hit } = world.store(Collider);
  for (const entity of entities) {
    intent.x[entity] += velocity.x[entity];
    intent.y[entity] += velocity.y[entity];
    if (!world.has(entity, Collider)) continue;
    // `collision` leaves an old hit on record for a body that stands still.
    hitX[entity] = hitY[entity] = 0;
    hit.set(entity, undefined);
  }
}

function slowDown(world: World, entities: EntityList): void {
  const { x, y } = world.store(Velocity);
  const { drag } = world.store(Momentum);
  for (const entity of entities) {
    if (drag[entity] === 0) continue;
    if (!(drag[entity] > 0 && drag[entity] <= 1)) {
      throw new RangeError(`Entity ${entity} cannot have a drag of ${drag[entity]}. It is a share, from 0 to 1.`);
    }
    x[entity] *= 1 - drag[entity];
    y[entity] *= 1 - drag[entity];
    if (Math.abs(x[entity]) + Math.abs(y[entity]) < STILL) x[entity] = y[entity] = 0;
  }
}
