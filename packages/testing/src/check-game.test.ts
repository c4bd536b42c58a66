import {
  defineComponent,
  defineGame,
  defineResource,
  defineSystem,
  Position,
  startRun,
  writeRecording,
} from '@tickloom/core';
import { addComponent, addEntity, bitecsSystem, Not, query, removeEntity } from '@tickloom/core/bitecs';
import { describe, expect, it } from 'vitest';
import { checkGame, checkRecording } from './index.ts';

// Taken before any check begins, as some libraries do, so that only its effect can give it away.
const { random } = Math;

const Score = defineResource('Score', { points: 0 });
const Pawn = defineComponent('Pawn', {});
const drift = defineSystem('drift', (world) => {
  world.get(1, Position).x += world.dice.integer(0, 3);
});

const gameWith = (suspect, changes = {}) =>
  defineGame({
    id: 'suspect',
    version: 1,
    clock: 20,
    input: { held: ['go'] },
    uses: [Score, Pawn, Position],
    setup: (world) => world.spawn(Position),
    systems: [drift, defineSystem('suspect', suspect), drift],
    stats: () => ({}),
    text: () => '',
    ...changes,
  });

describe('checkGame', () => {
  it.each([20, 'turns'])('passes a sound game with the clock %s', (clock) => {
    expect(() => checkGame(gameWith((world) => world.resource(Score).points++, { clock }))).not.toThrow();
  });

  it("passes a system in bitecs's idiom, whose outcome depends on the order of its query", () => {
    const swarm = bitecsSystem('swarm', { Position, Pawn }, (world, { dice }) => {
      const { Position, Pawn } = world.components;
      addComponent(world, addEntity(world), Position);
      for (const eid of query(world, [Position, Not(Pawn)])) {
        Position.x[eid] += dice.fraction();
        if (Position.x[eid] > 2) addComponent(world, eid, Pawn);
      }
      for (const eid of query(world, [Pawn])) if (dice.chance(0.3)) removeEntity(world, eid);
    });
    expect(() => checkGame(gameWith(() => {}, { systems: [swarm] }))).not.toThrow();
  });

  it('names the tick, system and field of stray randomness', () => {
    const game = gameWith((world) => {
      if (world.tick === 12) world.get(1, Position).y = random();
    });
    expect(() => checkGame(game)).toThrow(
      /in tick 12, after the system "suspect": Position.y of entity 1 was 0\.\d+ the first/,
    );
  });

  it('catches state that is hidden in a closure', () => {
    let streak = 0;
    const game = gameWith((world) => {
      world.resource(Score).points = ++streak;
    });
    expect(() => checkGame(game)).toThrow(
      'in tick 1, after the system "suspect": Score.points was 1 the first time and 401',
    );
  });

  it('catches a closure that setup resets', () => {
    let streak = 0;
    const setup = (world) => {
      world.spawn(Position);
      streak = 0;
    };
    const game = gameWith((world) => ++streak === 30 && world.add(1, Pawn), { setup });
    expect(() => checkGame(game)).toThrow(/after the system "suspect": the set of entities with Pawn/);
  });

  it('catches state that is hidden in a cache, which a restore forgets', () => {
    const memory = () => ({ ticks: 0 });
    const game = gameWith((world) => {
      world.resource(Score).points = ++world.cache(memory).ticks;
    });
    expect(() => checkGame(game)).toThrow(
      'in tick 38, after the system "suspect": Score.points was 38 the first time and 1',
    );
  });

  describe('with a cache of the map', () => {
    const input = { pressed: ['left', 'right', 'dig'] };
    const Mine = defineResource('Mine', { x: 0, digs: 0 });
    const dig = defineSystem('dig', (world) => {
      const [mine, controls] = [world.resource(Mine), world.input(input)];
      mine.x = (mine.x + 8 + Number(controls.has('right')) - Number(controls.has('left'))) % 8;
      if (!controls.has('dig')) return;
      world.map.set(mine.x, 0, 1 - world.map.get(mine.x, 0));
      mine.digs++;
    });
    const survey = () => ({ key: undefined, holes: 0 });

    function keyedOn(keyOf, { clock, isReadFirst }) {
      const score = defineSystem('score', (world) => {
        const kept = world.cache(survey);
        if (kept.key !== keyOf(world)) {
          kept.key = keyOf(world);
          kept.holes = [0, 1, 2, 3, 4, 5, 6, 7].reduce((bits, x) => bits * 2 + world.map.get(x, 0), 0);
        }
        world.resource(Score).points = kept.holes;
      });
      const systems = isReadFirst ? [score, dig] : [dig, score];
      return gameWith(() => {}, { clock, input, systems, uses: [Score, Mine], setup: ({ map }) => map.reset(8, 1) });
    }

    const kinds = [60, 'turns'].flatMap((clock) => [false, true].map((isReadFirst) => ({ clock, isReadFirst })));

    it.each(kinds)('catches one that is keyed on a counter in state (%j)', (kind) => {
      expect(() => checkGame(keyedOn((world) => world.resource(Mine).digs, kind))).toThrow(
        /being restored.* after the system "score": Score.points/,
      );
    });

    it.each(kinds)('catches one that is keyed on the tick (%j)', (kind) => {
      expect(() => checkGame(keyedOn(({ tick }) => tick, kind))).toThrow('being restored');
    });

    it('passes one that is keyed on the revision of the grid', () => {
      expect(() => checkGame(keyedOn(({ map }) => map.revision, kinds[0]))).not.toThrow();
    });
  });

  it('passes a game that divides by a -0 in a store, since saves keep it', () => {
    const Spin = defineComponent('Spin', { rate: 0 });
    function divide(world) {
      const { rate } = world.store(Spin);
      world.resource(Score).points = Math.sign(1 / rate[1]);
      rate[1] = -rate[1];
    }
    const game = gameWith(divide, { uses: [Score, Spin, Position], setup: (world) => world.spawn(Position, Spin) });
    expect(() => checkGame(game, { ticks: 80 })).not.toThrow();
  });

  it.each(['random', 'bot'])('catches a bot that writes, when the input is %s', (input) => {
    const bot = () => (world) => {
      if (world.tick === 20) world.resource(Score).points = 5;
      return [];
    };
    const game = gameWith((world) => Object.assign(world.resource(Score), { points: 0 }), { bot });
    expect(() => checkGame(game, { input })).toThrow(
      'The bot of suspect changed the world when it looked at tick 20 of seed 1: Score.points was 0 before and 5 after',
    );
  });

  it.each([{ ticks: Number.NaN }, { ticks: -1 }, { seeds: [] }])(
    'refuses options under which it would check nothing (%#)',
    (options) => {
      expect(() =>
        checkGame(
          gameWith(() => {}),
          options,
        ),
      ).toThrow(RangeError);
    },
  );

  it('catches a setup that is not its seed’s', () => {
    const setup = (world) => world.spawn(Position.with({ y: random() }));
    expect(() => checkGame(gameWith(() => {}, { setup }))).toThrow('in tick 0, after setup: Position.y');
  });

  it('catches a text form that changes the world', () => {
    const text = (world) => String(world.resource(Score).points++);
    expect(() => checkGame(gameWith(() => {}, { text }))).toThrow('Score.points');
  });
});

describe('checkRecording', () => {
  const broken = gameWith((world) => world.tick === 5 && world.only(Pawn));
  const different = gameWith((world) => world.resource(Score).points++);

  function record(ticks) {
    const run = startRun(broken);
    const play = () => Array.from({ length: ticks }, () => run.step());
    if (ticks < 5) play();
    else expect(play).toThrow();
    return writeRecording(run.recording());
  }

  it('fails with a reported bug until it is mended, even by rules that play differently', () => {
    expect(() => checkRecording(broken, record(9))).toThrow('"suspect" failed in tick 5');
    expect(() => checkRecording(different, record(9))).not.toThrow();
  });

  it('fails when an ordinary recording no longer plays back', () => {
    expect(() => checkRecording(broken, record(3))).not.toThrow();
    expect(() => checkRecording(different, record(3))).toThrow('between ticks 0 and 3');
  });
});
