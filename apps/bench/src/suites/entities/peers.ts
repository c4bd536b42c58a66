import * as bitecs from 'bitecs';
import * as koota from 'koota';
import * as miniplex from 'miniplex';
import { COUNT, type Population } from './population.ts';

const columns = (): { x: Float64Array; y: Float64Array } => ({
  x: new Float64Array(COUNT + 1),
  y: new Float64Array(COUNT + 1),
});

/** Typed arrays, and the query's own buffer in a counted loop. */
export function withBitecs(): Population<number> {
  const world = bitecs.createWorld();
  const [position, velocity] = [columns(), columns()];
  return {
    spawn({ x, y }): number {
      const entity = bitecs.addEntity(world);
      bitecs.addComponents(world, entity, position, velocity);
      position.x[entity] = position.y[entity] = 0;
      velocity.x[entity] = x;
      velocity.y[entity] = y;
      return entity;
    },
    despawn: (entity) => bitecs.removeEntity(world, entity),
    step(): void {
      const { x, y } = position;
      const { x: dx, y: dy } = velocity;
      const entities = bitecs.query(world, [position, velocity], bitecs.asBuffer);
      for (let i = 0; i < entities.length; i++) {
        const entity = entities[i];
        x[entity] += dx[entity];
        y[entity] += dy[entity];
      }
    },
    positionOf: (entity) => ({ x: position.x[entity], y: position.y[entity] }),
  };
}

const [Position, Velocity] = [koota.trait({ x: 0, y: 0 }), koota.trait({ x: 0, y: 0 })];
type Moving = koota.QueryResult<[typeof Position, typeof Velocity]>;

/** `useStores`, which its manual gives as the quickest way. */
export const withKootaStores = (): Population<koota.Entity> =>
  withKoota((moving) =>
    moving.useStores(([{ x, y }, { x: dx, y: dy }], entities) => {
      for (let i = 0; i < entities.length; i++) {
        const id = entities[i].id();
        x[id] += dx[id];
        y[id] += dy[id];
      }
    }),
  );

/** `updateEach`, with change detection off. */
export const withKootaEach = (): Population<koota.Entity> =>
  withKoota((moving) =>
    moving.updateEach(
      ([position, velocity]) => {
        position.x += velocity.x;
        position.y += velocity.y;
      },
      { changeDetection: 'never' },
    ),
  );

/** The query is made once. */
function withKoota(drift: (moving: Moving) => void): Population<koota.Entity> {
  const world = koota.createWorld();
  const moving = koota.createQuery(Position, Velocity);
  return {
    spawn: (velocity) => world.spawn(Position, Velocity(velocity)),
    despawn: (entity) => entity.destroy(),
    step: () => drift(world.query(moving)),
    positionOf: (entity) => entity.get(Position) ?? { x: Number.NaN, y: Number.NaN },
  };
}

type Mover = Record<'position' | 'velocity', { x: number; y: number }>;

/** A query made once, and a counted loop over its own array. */
export function withMiniplex(): Population<Mover> {
  const world = new miniplex.World<Mover>();
  const moving = world.with('position', 'velocity');
  return {
    spawn: (velocity) => world.add({ position: { x: 0, y: 0 }, velocity }),
    despawn: (entity) => world.remove(entity),
    step(): void {
      const { entities } = moving;
      for (let i = 0; i < entities.length; i++) {
        const { position, velocity } = entities[i];
        position.x += velocity.x;
        position.y += velocity.y;
      }
    },
    positionOf: ({ position }) => position,
  };
}

/** The limit: no query at all, only a loop over every slot. */
export function withPlainArrays(): Population<number> {
  const [position, velocity] = [columns(), columns()];
  const free = Array.from({ length: COUNT }, (_, slot) => slot);
  return {
    spawn({ x, y }): number {
      const slot = free.pop() ?? COUNT;
      position.x[slot] = position.y[slot] = 0;
      velocity.x[slot] = x;
      velocity.y[slot] = y;
      return slot;
    },
    despawn: (slot) => free.push(slot),
    step(): void {
      const { x, y } = position;
      const { x: dx, y: dy } = velocity;
      for (let slot = 0; slot < COUNT; slot++) {
        x[slot] += dx[slot];
        y[slot] += dy[slot];
      }
    },
    positionOf: (slot) => ({ x: position.x[slot], y: position.y[slot] }),
  };
}
