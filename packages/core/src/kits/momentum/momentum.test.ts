import { expect, it } from 'vitest';
import { isInWall, rubble } from '../../free-bodies.fixture.ts';
import {
  Body,
  Bounced,
  Collider,
  collision,
  createDice,
  defineSystem,
  Intent,
  Momentum,
  momentum,
  movement,
  Position,
  platformer,
  swept,
  Velocity,
} from '../../index.ts';
import { idle, sandbox } from '../../sandbox.fixture.ts';

const TABLE = Array(21).fill('.'.repeat(21));

/** Balls with the ids 1, 2, 3..., each `{ x, y, vx, vy }` with any fields of `Momentum`. */
function table(balls, { systems = [momentum()], picture = TABLE, more = (_world) => {} } = {}) {
  const sim = sandbox({
    picture,
    systems,
    setup(world) {
      for (const { x, y, vx = 0, vy = 0, radius = 0.5, ...rest } of balls) {
        const id = world.spawn(Position.with({ x, y }), Velocity.with({ x: vx, y: vy }), Momentum.with(rest));
        if (radius > 0) world.add(id, Collider.with({ radius }));
      }
      more(world);
    },
  });
  const read = (component) => (entity) => ({ ...sim.world.get(entity, component) });
  function bouncesIn(ticks) {
    return Array.from({ length: ticks }).flatMap(() => {
      sim.step();
      return [...sim.world.events(Bounced)];
    });
  }
  return { sim, place: read(Position), velocity: read(Velocity), bouncesIn };
}

const near = (x, y) => ({ x: expect.closeTo(x, 9), y: expect.closeTo(y, 9) });

it('keeps an entity moving, and through walls if it has no Collider', () => {
  const { sim, place } = table([{ x: 0, y: 0, vx: 0.5, radius: 0 }], { picture: ['.#...'] });
  idle(sim, 6);
  expect(place(1)).toEqual({ x: 3, y: 0 });
});

it('slows an entity by its drag until it rests', () => {
  const { sim, place, velocity } = table([{ x: 5, y: 5, vx: 1, drag: 0.5 }]);
  idle(sim, 2);
  expect([place(1).x, velocity(1).x]).toEqual([6.5, 0.25]);
  idle(sim, 30);
  expect(velocity(1)).toEqual({ x: 0, y: 0 });
});

it('bounces off a tile by its share, and keeps its speed along it', () => {
  const picture = Array(21).fill('.....#');
  const { velocity, place, bouncesIn } = table([{ x: 2, y: 2, vx: 0.3, vy: 0.25, bounce: 0.5 }], { picture });
  expect(bouncesIn(12)).toEqual([{ body: 1, other: undefined, normal: { x: 1, y: 0 }, speed: 0.3 }]);
  expect(velocity(1)).toEqual(near(-0.15, 0.25));
  expect(place(1).y).toBeCloseTo(5);
});

it('swaps the speeds of equal bodies that meet head on, in one event', () => {
  const { velocity, bouncesIn } = table([
    { x: 8, y: 10, vx: 0.3 },
    { x: 12, y: 10, vx: -0.1 },
  ]);
  expect(bouncesIn(15).map(({ speed }) => speed)).toEqual([0.4]);
  expect([velocity(1), velocity(2)]).toEqual([near(-0.1, 0), near(0.3, 0)]);
});

it.each([0, 1])('sends a ball that is struck off centre along the line of centres, as number %i', (order) => {
  const balls = [
    { x: 5, y: 10, vx: 0.7 },
    { x: 10, y: 10.6 },
  ];
  const { sim, velocity } = table(order ? balls.toReversed() : balls);
  idle(sim, 10);
  expect(velocity(2 - order)).toEqual(near(0.56 * 0.8, 0.56 * 0.6));
  expect(velocity(1 + order)).toEqual(near(0.7 - 0.56 * 0.8, -0.56 * 0.6));
});

it('moves a heavy body less, and lets bodies with no bounce go on together', () => {
  const { sim, velocity } = table([
    { x: 5, y: 10, vx: 0.4, bounce: 0 },
    { x: 8, y: 10, mass: 3, bounce: 0 },
  ]);
  idle(sim, 20);
  expect([velocity(1), velocity(2)]).toEqual([near(0.1, 0), near(0.1, 0)]);
});

it('bounces off a body that has no Momentum, which stays where it is', () => {
  const more = (world) => world.spawn(Position.with({ x: 8, y: 10 }), Collider.with({ radius: 0.5 }));
  const { velocity, place, bouncesIn } = table([{ x: 5, y: 10, vx: 0.3 }], { more });
  expect(bouncesIn(12)).toMatchObject([{ body: 1, other: 2 }]);
  expect([velocity(1), place(2)]).toEqual([near(-0.3, 0), { x: 8, y: 10 }]);
});

it('does not bounce a body again off one that it met long ago', () => {
  // The first stops dead on the second, which comes back from the edge.
  const { bouncesIn } = table([
    { x: 10, y: 10, vx: 0.5 },
    { x: 12, y: 10 },
  ]);
  expect(bouncesIn(25).map(({ other }) => other)).toEqual([2, undefined]);
});

it('passes through the bodies that `blocks` lets it', () => {
  const balls = [
    { x: 5, y: 10, vx: 0.5 },
    { x: 8, y: 10 },
  ];
  const { sim, place } = table(balls, { systems: [momentum({ blocks: () => false })] });
  idle(sim, 12);
  expect([place(1).x, place(2).x]).toEqual([11, 8]);
});

it("adds to a decider's Intent, and moves once beside a game's own collision and movement", () => {
  const walk = defineSystem('walk', (world) => Object.assign(world.get(1, Intent), { y: 0.5 }));
  const systems = [walk, momentum(), collision({ shape: swept() }), movement()];
  const { sim, place } = table([{ x: 5, y: 5, vx: 0.25 }], { systems });
  idle(sim, 4);
  expect(place(1)).toEqual({ x: 6, y: 7 });
});

it("leaves a platformer's bodies alone", () => {
  const more = (world) => world.spawn(Body, Position.with({ x: 3, y: 3 }), Velocity.with({ x: 0.1 }));
  const [alone, beside] = [[platformer()], [momentum(), platformer()]].map((systems) => {
    const { sim, place } = table([], { systems, more });
    idle(sim, 20);
    return place(1);
  });
  expect(alone.x).toBeCloseTo(5, 1);
  expect(beside).toEqual(alone);
});

it.each([
  [{ mass: 0 }, 'Entity 1 cannot have a mass of 0'],
  [{ drag: 5 }, 'Entity 1 cannot have a drag of 5'],
])('refuses %j', (fields, message) => {
  const { sim } = table([
    { x: 5, y: 5, vx: 0.5, ...fields },
    { x: 6, y: 5 },
  ]);
  expect(() => sim.step()).toThrow(message);
});

it.each([1, 2, 3])('keeps the energy of a crowd, and keeps it out of walls and apart, with seed %i', (seed) => {
  const dice = createDice(seed);
  const picture = rubble(dice, 12, 0.1);
  const open = picture.flatMap((row, y) => [...row].flatMap((tile, x) => (tile === '.' ? [{ x, y }] : [])));
  const balls = dice
    .shuffled(open)
    .slice(0, 24)
    .map((at) => ({ ...at, vx: dice.integer(-9, 9) / 20, vy: dice.integer(-9, 9) / 20, mass: dice.integer(1, 4) }))
    .map((ball) => ({ ...ball, radius: 0.3 }));
  const { sim, place, velocity, bouncesIn } = table(balls, { picture });
  const energy = () =>
    balls.reduce((sum, { mass }, at) => sum + mass * (velocity(at + 1).x ** 2 + velocity(at + 1).y ** 2), 0);
  const before = energy();
  expect(bouncesIn(200).filter(({ other }) => other).length).toBeGreaterThan(50);
  expect(energy()).toBeCloseTo(before, 6);
  const places = balls.map((_, at) => place(at + 1));
  expect(places.filter((at) => isInWall(sim.world.map, at, 0.3))).toEqual([]);
  const gaps = places.flatMap((a, at) => places.slice(0, at).map((b) => Math.hypot(a.x - b.x, a.y - b.y)));
  expect(Math.min(...gaps)).toBeGreaterThan(0.6 - 1e-6);
});
