import {
  defineComponent,
  defineGame,
  defineResource,
  defineSettings,
  defineSystem,
  InputError,
  Position,
  setting,
} from '@tickloom/core';
import { FOUR_WAYS, WAYS } from '@tickloom/grid';

const [FLOOR, WALL, DOOR] = [0, 1, 2];
const FLAWS = ['none', 'throw', 'nan', 'endless', 'restore', 'invariant', 'setup', 'refusal', 'stats', 'bot'];
/** The flaws show when the hero has bumped into walls this often. */
const BUMPS = 3;

const Hero = defineComponent('Hero', { keys: 0, bumps: 0, nerve: 1 });
const Key = defineComponent('Key', {});
const Vault = defineResource('Vault', { x: 0, y: 0 });
const input = { pressed: ['up', 'down', 'left', 'right'] };
const settings = defineSettings({
  side: setting.integer({ label: 'Side', default: 31, min: 3, max: 63 }),
  keys: setting.integer({ label: 'Keys', default: 3, min: 0, max: 3 }),
  turns: setting.integer({ label: 'Turns allowed', default: 100_000, min: 1, max: 100_000 }),
  flaw: setting.choice({ label: 'Flaw', default: 'none', options: Object.fromEntries(FLAWS.map((f) => [f, f])) }),
});
const flawOf = (world) => world.settings(settings).flaw;
const heroOf = (world) => world.get(world.only(Hero), Hero);
const createMemory = () => ({ bumps: 0 });

/** Carves a maze from the top left corner, and returns the route to each dead end. */
function carve({ map, dice }, route) {
  const here = route.at(-1);
  map.set(here.x, here.y, FLOOR);
  const routes = dice.shuffled(FOUR_WAYS).flatMap(({ x, y }) => {
    const [between, next] = [1, 2].map((steps) => ({ x: here.x + steps * x, y: here.y + steps * y }));
    if (map.get(next.x, next.y) !== WALL) return [];
    map.set(between.x, between.y, FLOOR);
    return carve({ map, dice }, [...route, between, next]);
  });
  return routes.length > 0 ? routes : [route];
}

/** Doors lie along the longest route, each with its key in the farthest dead end before it. */
function setup(world) {
  const { side, keys, flaw } = world.settings(settings);
  if (flaw === 'setup' && world.dice.chance(0.5)) throw new Error('The vault fell in.');
  if (flaw === 'refusal' && world.dice.chance(0.5)) throw new InputError('No vault fits.');
  world.map.reset(side, side);
  world.map.fill(WALL);
  const routes = carve(world, [{ x: 0, y: 0 }]).sort((a, b) => b.length - a.length);
  const [longest] = routes;
  for (let key = 1; key <= keys; key++) {
    const at = Math.floor((longest.length * key) / (keys + 1));
    const aside = routes.find((route) => route[at] !== longest[at]);
    world.map.set(longest[at].x, longest[at].y, DOOR);
    world.spawn(Key, Position.with(aside?.at(-1) ?? longest[at - 1]));
  }
  Object.assign(world.resource(Vault), longest.at(-1));
  world.spawn(Hero, Position);
}

const walk = defineSystem('walk', (world) => {
  const hero = heroOf(world);
  const here = world.get(world.only(Hero), Position);
  const way = WAYS[input.pressed.find((action) => world.input(input).has(action))];
  const [x, y] = [here.x + way.x, here.y + way.y];
  if (world.map.get(x, y) === DOOR && hero.keys > 0) {
    hero.keys--;
    world.map.set(x, y, FLOOR);
  }
  if (world.map.isOpen(x, y)) Object.assign(here, { x, y });
  else bump(world, hero);
  for (const key of world.query(Key)) {
    if (world.get(key, Position).x !== here.x || world.get(key, Position).y !== here.y) continue;
    world.despawn(key);
    hero.keys++;
  }
  const vault = world.resource(Vault);
  if (here.x === vault.x && here.y === vault.y) world.end('won', 'Rich.');
  else if (world.tick >= world.settings(settings).turns) world.end('lost', 'The <b>guards</b> came.');
});

function bump(world, hero) {
  const flaw = flawOf(world);
  if (flaw === 'none') return;
  hero.bumps = flaw === 'restore' ? ++world.cache(createMemory).bumps : hero.bumps + 1;
  if (hero.bumps !== BUMPS) return;
  if (flaw === 'throw') throw new Error(`Bumped at tick ${world.tick}.`);
  if (flaw === 'nan') hero.nerve = Number.NaN;
  if (flaw === 'invariant') hero.nerve = -1;
  while (flaw === 'endless');
}

export default defineGame({
  id: 'vault',
  version: 1,
  clock: 'turns',
  input,
  settings,
  uses: [Hero, Key, Vault, Position],
  setup,
  // A NaN lasts only for its own tick.
  systems: [defineSystem('calm', (world) => Object.assign(heroOf(world), { nerve: 1 })), walk],
  invariants: { 'The hero has some nerve': (world) => heroOf(world).nerve >= 0 },
  stats(world) {
    if (flawOf(world) === 'stats' && heroOf(world).bumps >= BUMPS) throw new Error('Too dizzy to count.');
    return { keys: heroOf(world).keys, turns: world.tick };
  },
  text: () => '',
  bot:
    ({ dice }) =>
    (world) => [flawOf(world) === 'bot' && world.tick === 2 ? 'fly' : dice.pick(input.pressed)],
});
