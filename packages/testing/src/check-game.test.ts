import {
  defineComponent,
  defineGame,
  defineResource,
  defineSystem,
  Position,
  startRun,
  writeRecording,
} from '@tickloom/core';
import { describe, expect, it } from 'vitest';
import { checkGame, checkRecording } from './index.ts';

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

  it('names the tick, system and field of a call to Math.random', () => {
    const game = gameWith((world) => {
      if (world.tick === 12) world.get(1, Position).y = Math.random();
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

  it('catches a setup that is not its seed’s', () => {
    const setup = (world) => world.spawn(Position.with({ y: Math.random() }));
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
