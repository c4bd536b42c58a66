import {
  Collider,
  createSimulation,
  Direction,
  defineComponent,
  defineGame,
  defineResource,
  field,
  Intent,
  Position,
  rooms,
  Traveller,
  takeStep,
} from '../../index.ts';

const CELLS = { '#': ['Wall', {}], '~': ['Mud', { cost: 5 }], '*': ['Flower', {}], '?': ['Lava', {}] };
const TILES = { Wall: 1, Mud: 2, Flower: null };
const WAYS = { left: { x: -1, y: 0 }, right: { x: 1, y: 0 }, up: { x: 0, y: -1 }, down: { x: 0, y: 1 } };
const input = { pressed: Object.keys(WAYS) };

export const Thing = defineComponent('Thing', { gold: 0, notes: field.json([]), friend: field.entity() });
export const Quest = defineResource('Quest', { goal: field.entity() });

export const grid = (rows, cells = CELLS) => {
  const used = Object.keys(cells).filter((character) => rows.join('').includes(character));
  return {
    ...{ name: 'Ground', class: '', properties: {}, width: rows[0].length, height: rows.length, cellSize: 1 },
    cells: [...rows.join('')].map((character) => used.indexOf(character) + 1),
    kinds: used.map((key) => ({ class: cells[key][0], properties: cells[key][1], flipX: false, flipY: false })),
  };
};

/** An object whose id is its name. */
export const object = (name, type, x, y, properties = {}, more = {}) => ({
  ...{ id: name, name, class: type, layer: 'Things', shape: 'rectangle', x, y, width: 1, height: 1, rotation: 0 },
  ...{ flipX: false, flipY: false, visible: true, points: [], tags: [], properties, ...more },
});

export const plan = (name, rows, objects = [], more = {}) => ({
  ...{ name, class: '', width: rows[0].length, height: rows.length, world: '', worldX: 0, worldY: 0, worldDepth: 0 },
  ...{ neighbours: [], properties: {}, grids: [grid(rows)], objects, ...more },
});

const OBJECTS = {
  Hero: () => [Traveller, Collider, Direction, Intent, Thing],
  Thing: (thing) => [Thing.with({ gold: thing.number('gold', 0), friend: thing.reference('friend') })],
  Door: (door) => [door.door('to', { open: door.flag('open', true) })],
  Mark: null,
};

/** A game that starts in the first level, in which the travellers who have a `Collider` walk. */
export function tour(levels, { content, start, game: definition, ...options } = {}) {
  const kit = rooms({ levels, tiles: TILES, objects: OBJECTS, ...options });
  let world = null;
  let deed = null;
  function walk() {
    for (const action of input.pressed.filter((name) => world.input(input).has(name))) {
      for (const hero of world.query(Traveller, Collider)) takeStep(world, hero, WAYS[action]);
    }
    deed?.();
    deed = null;
  }
  const game = defineGame({
    ...{ id: 'tour', version: 1, clock: 60, input, map: { blocks: (tile) => tile === 1 } },
    uses: [Thing, Quest, Collider, Direction, Intent],
    systems: [{ name: 'walk', uses: [], run: walk }, kit],
    stats: () => ({}),
    text: () => '',
    setup(live) {
      world = live;
      kit.enter(world, start ?? levels[0].name);
    },
    ...definition,
  });
  const sim = createSimulation(game, { content });
  return {
    sim,
    kit,
    world,
    /** Runs a function within a tick. */
    act(next) {
      deed = next;
      sim.step();
    },
    walk(...ways) {
      for (const way of ways) sim.step([way]);
      const { x, y } = world.get(world.only(Traveller, Collider), Position);
      return `${kit.current(world).name} ${x},${y}`;
    },
  };
}
