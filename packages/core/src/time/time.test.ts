import { describe, expect, it } from 'vitest';
import {
  createSimulation,
  defineComponent,
  defineGame,
  defineKit,
  defineResource,
  defineStates,
  defineSystem,
  extendGame,
  field,
  timers,
  when,
} from '../index.ts';
import { idle } from '../sandbox.fixture.ts';

const start = (systems, rest = {}) => createSimulation(defineGame({ id: 'time', systems, ...rest }));
const isEven = (world) => world.tick % 2 === 0;
const note = (log, name) => defineSystem(name, (world) => void log.push(`${name}${world.tick}`));

describe('when', () => {
  it('rests its systems and kits while the condition is false, also nested', () => {
    const log = [];
    const late = when((world) => world.tick > 2, [note(log, 'c')]);
    idle(start([when(isEven, [note(log, 'a'), defineKit('k', [note(log, 'b'), late])])]), 4);
    expect(log).toEqual(['a2', 'b2', 'a4', 'b4', 'c4']);
  });

  it('asks once a tick, so a system that ends the condition does not cut off the rest', () => {
    const Purse = defineResource('Purse', { coins: 1 });
    const log = [];
    const spend = defineSystem('spend', (world) => void world.resource(Purse).coins--);
    idle(start([when((world) => world.resource(Purse).coins > 0, [spend, note(log, 'a')], { uses: [Purse] })]), 3);
    expect(log).toEqual(['a1']);
  });

  it('also rests what a mod puts beside its systems, or in their place', () => {
    const log = [];
    const { game } = start([when(isEven, [note(log, 'a')])]);
    const changes = { before: { a: [note(log, 'b')] }, replace: { a: [note(log, 'r')] } };
    idle(createSimulation(extendGame(game, { id: 'mod', ...changes })), 2);
    expect(log).toEqual(['b2', 'r2']);
  });

  it('is named by its systems when the condition throws', () => {
    const sim = start([when((world) => world.only(defineComponent('Hero')) > 0, [note([], 'a')])]);
    expect(() => sim.step()).toThrow('The system "when(a)" failed in tick 1');
  });
});

describe('a timer', () => {
  const Bomb = defineComponent('Bomb', { fuse: field.timer(10) });
  const Round = defineResource('Round', { left: field.timer(10) });
  const user = (name) => defineSystem(name, () => {}, { uses: [Bomb, Round] });

  it.each([
    ['counts though no timers lists it', [], 6],
    ['counts once when timers lists it', [timers(Bomb, Round)], 6],
    ['rests with the timers that lists it', [when(isEven, [timers(Bomb, Round)]), user('a')], 8],
    ['rests with the only systems that use it', [when(isEven, [user('a')])], 8],
    ['rests with the kit that brings it', [when(isEven, [defineKit('k', [], { uses: [Bomb, Round] })])], 8],
    ['rests inside a kit that goes on', [defineKit('k', [note([], 'b'), when(isEven, [user('a')])])], 8],
    ['counts once a tick for two groups', [when(isEven, [user('a')]), when((w) => w.tick > 2, [user('b')])], 7],
    ['goes on while one system that uses it does', [when(isEven, [user('a')]), user('b')], 6],
  ])('%s', (_, systems, left) => {
    const sim = start(systems, { uses: [Bomb, Round], setup: (world) => world.spawn(Bomb) });
    const mod = createSimulation(extendGame(sim.game, { id: 'mod' }));
    for (const each of [sim, mod]) {
      idle(each, 4);
      expect([each.world.get(1, Bomb).fuse, each.world.resource(Round).left]).toEqual([left, left]);
    }
  });
});

describe('game states', () => {
  const input = { pressed: ['go'] };
  const Tag = defineComponent('Tag');

  function play(hooks = () => ({})) {
    const Phase = defineStates(
      'Phase',
      ['ready', 'play', 'paused'],
      hooks(() => Phase),
    );
    const goTo = (state) => defineSystem(state, (world) => world.input(input).has('go') && Phase.set(world, state));
    const systems = [Phase.during(['ready', 'paused'], [goTo('play')]), Phase.during('play', [goTo('paused')])];
    return { Phase, sim: start(systems, { input, uses: [Tag], setup: (world) => world.spawn(Tag) }) };
  }

  it('start in the first, and let one press act in one state', () => {
    const { Phase, sim } = play();
    const seen = [[], ['go'], ['go'], [], ['go']].map((actions) => {
      sim.step(actions);
      return Phase.current(sim.world);
    });
    expect(seen).toEqual(['ready', 'play', 'paused', 'paused', 'play']);
  });

  it("run their hooks after the game's setup and at each change, and despawn what lasted for the state", () => {
    const log = [];
    const count = (name) => (world) => void log.push(`${name} ${world.query(Tag).length}`);
    const { sim } = play((phase) => ({
      onEnter: { ready: count('ready'), play: (w) => w.spawn(Tag, phase().scope('play')), paused: count('paused') },
      onLeave: { play: count('left play') },
    }));
    sim.step(['go']);
    const restored = createSimulation(sim.game);
    restored.restore(sim.snapshot());
    log.pop();
    restored.step(['go']);
    expect(log).toEqual(['ready 1', 'left play 2', 'paused 1']);
  });

  it('outlast a hook that clears the world', () => {
    const { Phase, sim } = play(() => ({ onEnter: { play: (world) => world.clear() } }));
    sim.step(['go']);
    expect([Phase.current(sim.world), sim.world.query(Tag)]).toEqual(['play', []]);
  });

  it('follow a hook that hands on, and refuse hooks that go round in a circle', () => {
    const handOn = (phase, state) => (world) => phase().set(world, state);
    const { Phase, sim } = play((phase) => ({ onEnter: { ready: handOn(phase, 'paused') } }));
    expect(Phase.current(sim.world)).toBe('paused');
    const circle = (phase) => ({ onEnter: { ready: handOn(phase, 'play'), play: handOn(phase, 'ready') } });
    expect(() => play(circle)).toThrow('The hooks of Phase keep changing the state');
  });

  it('name the states there are for a misspelt one', () => {
    expect(() => play().Phase.during('ply', [])).toThrow('no state of Phase named "ply". Choose from: ready, play');
  });
});
