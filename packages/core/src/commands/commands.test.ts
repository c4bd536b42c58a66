import { expect, test } from 'vitest';
import { pinCommands, randomCommand } from '../host.ts';
import {
  autoplay,
  COMMAND_LIMITS,
  createDice,
  createSimulation,
  defineCommand,
  defineGame,
  defineSystem,
  entityOf,
  field,
  handleOf,
  InputError,
  Position,
} from '../index.ts';
import { army, Camp, Dismiss, March, Recruit, Say, Soldier } from './army.fixture.ts';

const order = (...commands) => ({ commands });
const many = (length, command) => Array.from({ length }, () => command);

function withSoldiers(count) {
  const sim = createSimulation(army());
  for (let x = 0; x < count; x++) sim.step(order(Recruit.with({ x })));
  return sim;
}

test("a system reads each player's commands in their order, with defaults, and for one tick", () => {
  const sim = createSimulation(army());
  sim.step(order(Recruit.with({ x: 1 }), Recruit.with({ kind: 'pike' })), order(Recruit.with({ y: 2.5 })));
  expect(sim.world.commands(Recruit)).toEqual([
    { player: 0, kind: 'bow', x: 1, y: 0 },
    { player: 0, kind: 'pike', x: 0, y: 0 },
    { player: 1, kind: 'bow', x: 0, y: 2.5 },
  ]);
  sim.step();
  expect(sim.stats().soldiers).toBe(3);
});

test.each([
  [[{ name: 'recrut', values: {} }], /no command "recrut"/],
  [[Recruit.with({ z: 1 })], /"recruit" named "z"/],
  [[Recruit.with({ x: Number.NaN })], /"x" of the command "recruit" must be a finite number, not "NaN"/],
  [[Recruit.with({ kind: 'axe' })], /one of bow, pike/],
  [[Dismiss.with({ unit: 1.5 })], /an entity/],
  [[Dismiss.with({ unit: 1e21 })], /an entity/],
  [[March.with({ units: many(257, 1) })], /up to 256 entities/],
  [many(17, Recruit.with()), /16 commands in a tick, not 17/],
  [[Say.with({ text: 'a'.repeat(9000) })], /8192 characters/],
  [[Recruit], /must come from the "with"/],
  [null, /must be a list/],
])('bad commands are refused by their cause, and change nothing: %#', (commands, message) => {
  const sim = withSoldiers(1);
  const before = sim.hash();
  expect(() => sim.step(order(Recruit.with()), { commands })).toThrow(InputError);
  expect(() => sim.step({ commands })).toThrow(message);
  expect(sim.hash()).toBe(before);
});

test('what fits in a tick with ids fits with handles too', () => {
  const sim = withSoldiers(COMMAND_LIMITS.entities);
  const march = March.with({ units: [...sim.world.query(Soldier)].slice(0, 250), y: 7 });
  const pinned = pinCommands(sim, [march, march]);
  expect(JSON.stringify(pinned).length).toBeLessThanOrEqual(COMMAND_LIMITS.characters);
  expect(() => sim.step(order(march, march, march))).toThrow(/8192 characters/);
  sim.step(order(...pinned));
  expect(sim.world.query(Soldier).filter((unit) => sim.world.get(unit, Position).y === 7)).toHaveLength(250);
});

test('a handle never means the next entity with its id', () => {
  const sim = withSoldiers(2);
  const handle = handleOf(sim.world, 1);
  const [march] = pinCommands(sim, [March.with({ units: [1, 2, 2] })]);
  expect(entityOf(sim.world, handle)).toBe(1);
  sim.step(order(Dismiss.with({ unit: handle })));
  sim.step(order(Recruit.with({ x: 0 })));
  expect([sim.world.isAlive(1), entityOf(sim.world, handle)]).toEqual([true, undefined]);
  sim.step(order(march, Dismiss.with({ unit: handle })));
  expect(sim.world.commands(March)[0].units).toEqual([2]);
  expect(sim.world.commands(Dismiss)[0].unit).toBeUndefined();
});

test('a handle does not mean what got its id in the same tick after a rollback', () => {
  const sim = createSimulation(army());
  const before = sim.saveState();
  sim.step([], order(Recruit.with()));
  const [dismiss] = pinCommands(sim, [Dismiss.with({ unit: 1 })]);
  sim.loadState(before);
  sim.step(order(Recruit.with()), order(Recruit.with()));
  sim.step([], order(dismiss));
  expect(sim.stats().soldiers).toBe(2);
});

test('a command names no entity that was born or has died earlier in its tick', () => {
  const sim = withSoldiers(1);
  sim.step(order(Recruit.with(), Dismiss.with({ unit: 1 }), March.with({ units: [1, 2], x: 9 })));
  expect(sim.world.get(2, Position).x).toBe(0);
});

test('a command takes a turn', () => {
  const sim = createSimulation(army({ clock: 'turns' }));
  sim.step(order(Say.with({ text: 'Ahoy' })));
  expect(sim.world.resource(Camp).said).toBe('Ahoy');
});

test('reading a command that the game does not list says how to list it', () => {
  const sim = createSimulation(
    defineGame({ id: 'a', systems: [defineSystem('b', (world) => void world.commands(Say))] }),
  );
  expect(() => sim.step()).toThrow(/List it under "commands"/);
});

test('a made-up command is valid for every kind of field', () => {
  const All = defineCommand('all', {
    flag: false,
    toX: 0,
    byte: field.number('u8'),
    whole: field.number('i32'),
    wait: field.timer(),
    kind: field.enum(['a', 'b']),
    one: field.entity(),
    some: field.entities(),
    data: field.json({ a: 1 }),
  });
  const sim = createSimulation(army({ input: { commands: [All] } }));
  const dice = createDice(1);
  for (let tick = 0; tick < 200; tick++) sim.step(order(randomCommand(sim.world, All, dice), Recruit.with()));
  expect(sim.tick).toBe(200);
});

test.each([60, 'turns'])('random play sends commands, with the clock at %s', (clock) => {
  const sim = createSimulation(army({ clock }));
  const next = autoplay(sim, 'random', 1);
  while (sim.tick < 300) sim.step(...next());
  expect(sim.stats().orders).toBeGreaterThan(0);
});
