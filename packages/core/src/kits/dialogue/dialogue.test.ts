import { describe, expect, test } from 'vitest';
import {
  autoplay,
  createSimulation,
  defineComponent,
  defineDialogue,
  defineGame,
  defineResource,
  defineSystem,
  openRun,
  readRecording,
  startRun,
  withDialogueInput,
  writeRecording,
} from '../../index.ts';

const input = withDialogueInput({ pressed: ['talk', 'wait'] });
const Purse = defineResource('Purse', { gold: 12, potions: 0, blessed: false, turns: 0 });
const Trader = defineComponent('Trader', { price: 5 });

const talk = defineDialogue({
  greeting: {
    speaker: 'Maud',
    portrait: 'maud',
    text: ['Hello.', 'Buying?'],
    choices: [{ label: 'Yes', next: 'shop' }, { label: 'No' }, { label: 'Riddle', next: 'riddle' }],
  },
  shop: (world, trader) => {
    const { price } = world.get(trader ?? 0, Trader);
    return {
      title: 'Wares',
      next: 'farewell',
      choices: [
        {
          label: 'Potion',
          icon: 'flask',
          disabled: world.resource(Purse).gold < price,
          run(world) {
            world.resource(Purse).gold -= price;
            world.resource(Purse).potions++;
          },
        },
        { label: 'Run off', closes: true },
      ],
    };
  },
  riddle: { text: 'Name it.', choices: [{ label: 'The word', disabled: true }] },
  farewell: {
    text: 'Go well.',
    run(world) {
      world.resource(Purse).blessed = true;
    },
  },
});

const greet = defineSystem('greet', (world) => {
  for (const player of [0, 1]) {
    if (world.input(input, player).has('talk')) talk.open(world, 'greeting', { subject: world.only(Trader), player });
  }
});
const passTime = defineSystem('passTime', (world) => void world.resource(Purse).turns++);

function village(clock: number | 'turns', place: 'first' | 'last' = 'first') {
  const paused = talk.pauses([greet, passTime]);
  return defineGame({
    id: 'village',
    version: 1,
    clock,
    input,
    uses: [Purse, Trader],
    players: () => 2,
    setup: (world) => void world.spawn(Trader),
    systems: place === 'first' ? [talk, ...paused] : [...paused, talk],
    stats: (world) => ({ potions: world.resource(Purse).potions }),
    text: () => '',
  });
}

function greeted(game = village('turns')) {
  const sim = createSimulation(game, { seed: 1 });
  sim.step(['talk']);
  return { sim, purse: sim.world.resource(Purse) };
}

describe.each([
  ['turns', 'first'],
  ['turns', 'last'],
  [30, 'first'],
  [30, 'last'],
] as const)('with the clock %s and the dialogue %s among the systems', (clock, place) => {
  test('pages are read, a list stays open, and the rest of the game stands still', () => {
    const { sim, purse } = greeted(village(clock, place));
    sim.step(['wait']);
    expect(talk.converse(sim, 'Yes', 'Potion', 'Potion')).toEqual(['Hello.', 'Buying?']);
    expect(talk.topic(sim.world)).toBe('shop');
    sim.step(['dismiss']);
    expect(talk.converse(sim)).toEqual(['Go well.']);
    expect({ ...purse }).toEqual({ gold: 2, potions: 2, blessed: true, turns: 1 });
    sim.step(['wait']);
    expect(purse.turns).toBe(2);
  });

  test('input in the tick that opens a topic does not answer it', () => {
    const sim = createSimulation(village(clock, place), { seed: 1 });
    sim.step(['talk', 'answer']);
    expect(talk.dialog(sim.world)?.text).toBe('Hello.');
  });
});

test('a dialog holds the page, the pictures and the input for each choice', () => {
  const { sim } = greeted();
  const shown = () => talk.dialog(sim.world, (name) => `${name}.png`);
  expect(shown()).toMatchObject({ speaker: 'Maud', portrait: 'maud.png', choices: [], proceed: ['answer'] });
  talk.converse(sim, 'Yes');
  expect(shown()).toMatchObject({ title: 'Wares', proceed: undefined, dismiss: ['dismiss'] });
  expect(shown()?.choices?.[0].icon).toBe('flask.png');
  sim.step(shown()?.choices?.[1].input ?? []);
  expect(shown()).toBeUndefined();
});

test('the rules refuse a disabled choice, and speech cannot be dismissed unless no choice is possible', () => {
  const { sim, purse } = greeted();
  sim.step(['dismiss']);
  talk.converse(sim, 'Yes', 'Potion', 'Potion');
  sim.step(['answer']);
  expect(purse.gold).toBe(2);
  expect(() => talk.converse(sim, 'Potion')).toThrow('"Potion" cannot be picked: the choices on offer are "Run off".');
  talk.converse(sim, 'Run off');
  expect(() => talk.converse(sim, 'Yes')).toThrow('no dialogue is open');
  sim.step(['talk']);
  talk.converse(sim, 'Riddle');
  sim.step(['dismiss']);
  expect(talk.topic(sim.world)).toBeUndefined();
});

test('only the player who was spoken to answers', () => {
  const sim = createSimulation(village('turns'), { seed: 1 });
  sim.step([], ['talk']);
  sim.step(['answer'], []);
  expect(talk.dialog(sim.world)).toMatchObject({ text: 'Hello.', player: 1 });
  expect(talk.converse(sim, 'No')).toEqual(['Hello.', 'Buying?']);
  expect(talk.topic(sim.world)).toBeUndefined();
});

test('a bot names what it wants, and gets out of everything else', () => {
  const { sim, purse } = greeted();
  for (let step = 0; step < 6; step++) sim.step(talk.answer(sim.world, 'Potion', 'Yes') ?? []);
  expect([purse.potions, purse.blessed, talk.answer(sim.world)]).toEqual([2, true, undefined]);
});

test('random play gets through the shop, and its recording opens and rewinds to the same dialogs', () => {
  const game = village('turns');
  const run = startRun(game, { seed: 1 });
  const next = autoplay(run.simulation, 'random', 3);
  const shown = Array.from({ length: 400 }, () => {
    run.step(...next());
    return talk.dialog(run.simulation.world);
  });
  expect(run.simulation.world.resource(Purse).potions).toBe(2);
  const opened = openRun(game, readRecording(writeRecording(run.recording())));
  for (let tick = 400; tick > 0; tick -= 7) {
    opened.seek(tick);
    expect(talk.dialog(opened.simulation.world)).toEqual(shown[tick - 1]);
  }
});

test('an unknown topic and speech without an end are named', () => {
  const loop = defineDialogue<string>({ again: { text: 'Again.', next: 'again' } });
  const opening = (name: string) =>
    createSimulation(
      defineGame({ ...village(30), uses: [], systems: [loop], setup: (world) => loop.open(world, name) }),
      {
        seed: 1,
      },
    );
  expect(() => opening('agian')).toThrow('There is no topic "agian". Choose from: again.');
  expect(() => loop.converse(opening('again'))).toThrow('The topic "again" goes round in a circle');
});
