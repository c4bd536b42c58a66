import { type Component, type EntityList, Position, type ReadonlyWorld } from '@tickloom/core';

/** One thing about a world that may mean progress. */
export interface Figure {
  read(): number | string;
}

/** How many have each component and on which tiles they are, and the tiles of the map. The hero's place is left out. */
export function worldFigures(world: ReadonlyWorld, hero: Component | undefined): Figure[] {
  const components = world.declarations.filter((declaration) => declaration.kind === 'component');
  const counts = components.map((component) => ({ read: () => world.query(component).length }));
  const others = hero ? [{ kind: 'without', component: hero } as const] : [];
  const placed = components.includes(Position) ? components : [];
  const layouts = placed.map((component) => ({
    read: () => hashPlaces(world, world.query(Position, component, ...others)),
  }));
  return [...counts, ...layouts, mapFigure(world)];
}

/** A number that stands for the tiles that some entities are on, whichever of them is where. */
export function hashPlaces(world: ReadonlyWorld, entities: EntityList): number {
  const { x, y } = world.store(Position);
  let sum = 0;
  for (const entity of entities) {
    sum += mix(mix(1, Math.round(x[entity] / world.unitsPerTile)), Math.round(y[entity] / world.unitsPerTile));
  }
  return sum | 0;
}

function mapFigure({ map }: ReadonlyWorld): Figure {
  let revision = -1;
  let hash = 0;
  return {
    read(): number {
      if (revision === map.revision) return hash;
      const { tiles } = map;
      revision = map.revision;
      hash = map.width;
      for (let at = 0; at < tiles.length; at++) hash = mix(hash, tiles[at]);
      return hash;
    },
  };
}

function mix(hash: number, value: number): number {
  const product = Math.imul(hash ^ value, 0x85ebca6b) + 0x6a09e667;
  return product ^ (product >>> 15);
}
