import 'fake-indexeddb/auto';
import { Controller, defineDialogue, defineGame, defineKit, PlayerControlled, platformer } from '@tickloom/core';
import { expect, test } from 'vitest';
import { counterView } from '../counter.fixture.ts';
import { openTab } from '../player/tab.fixture.ts';
import { wayControls } from '../view/controls.ts';
import { defineView } from '../view/define-view.ts';
import { splitKeyboard } from '../view/split-keyboard.ts';

const gameOf = (systems, rules = {}) => defineGame({ id: 'kits', systems, ...rules });
const viewOf = (game, changes = {}) => defineView(counterView({ game, controls: undefined, ...changes }));
const kitWith = (name, action, keys, pad?) =>
  defineKit(name, [], { input: { pressed: [action] }, controls: [{ action, label: action, keys, pad }] });

/** The keys and then the pad button of each action, as the player has bound them. */
async function bound(view) {
  const { choices } = await openTab(view);
  const entries = choices.controls.value.map(({ action, keys, pad }) => [action, [...keys, pad].join(' ').trim()]);
  return Object.fromEntries(entries);
}

const hopping = gameOf([platformer()], {
  input: { pressed: ['fire'], axes: { x: { min: 0, max: 31 }, y: { min: 0, max: 17 } } },
  setup: (world) => world.spawn(PlayerControlled, Controller),
});
const fire = (keys, pad?) => ({ action: 'fire', label: 'Fire', keys, pad });

test("a view with no controls plays with its kits'", async () => {
  const tab = await openTab(viewOf(hopping));
  const right = tab.choices.controls.value.find(({ keys }) => keys.includes('KeyD'));
  tab.play();
  tab.input.press('KeyD', right);
  tab.director.pressed('button');
  tab.wait(0.2);
  const { world } = tab.director.run.simulation;
  expect(world.get(world.only(Controller), Controller).run).toBe(1);
});

test("a view's control replaces the kit's for that action alone", async () => {
  const view = viewOf(hopping, { controls: [{ action: 'jump', label: 'Hop', keys: ['KeyX'] }] });
  expect(await bound(view)).toMatchObject({ jump: 'KeyX', left: 'ArrowLeft KeyA left' });
});

test('a kit gives up the keys and buttons that the view uses for something else', async () => {
  const view = viewOf(hopping, {
    controls: [fire(['Space'], 'a')],
    shell: { menuKey: 'KeyW' },
    menu: { keys: ['KeyA'] },
    clockKeys: { freeze: ['KeyS'], resume: ['KeyD'] },
    optionKeys: { label: 'Zoom', keys: { ArrowUp: {} } },
  });
  expect(await bound(view)).toEqual({
    up: 'up',
    left: 'ArrowLeft left',
    down: 'ArrowDown down',
    right: 'ArrowRight right',
    jump: 'KeyZ',
    fire: 'Space a',
  });
});

test("a view whose own actions drive a platformer keeps its keys, and shows none of the kit's that have no key left", async () => {
  const game = gameOf([platformer()], { input: { held: ['up', 'down', 'left', 'right', 'hop'] } });
  const hop = { action: 'hop', label: 'Hop', keys: ['Space', 'KeyZ'], pad: 'a' };
  const { choices } = await openTab(viewOf(game, { controls: [...wayControls(), hop] }));
  expect(choices.controls.value).toEqual([...wayControls(), hop]);
});

test("a dialogue's actions need no controls", async () => {
  const game = gameOf([defineDialogue({ hello: { text: 'Hello.' } })], { input: { pressed: ['fire'] } });
  expect(await bound(viewOf(game, { controls: [fire(['Space'], 'a')] }))).toEqual({ fire: 'Space a' });
});

test('a view that lists its controls keeps the arrows and the pad for its cursor', async () => {
  const pointer = { x: 'x', y: 'y', press: 'fire', label: 'Fire' };
  expect(await bound(viewOf(hopping, { pointer, controls: [] }))).toMatchObject({ up: 'KeyW', jump: 'Space KeyZ' });
  expect(await bound(viewOf(hopping, { pointer }))).toMatchObject({ up: 'ArrowUp KeyW up' });
});

test("a kit's control can be rebound", async () => {
  const { choices } = await openTab(viewOf(gameOf([kitWith('gun', 'shoot', ['KeyF'])], { id: 'rebound' })));
  choices.bind(choices.controls.value[0], ['KeyG']);
  expect(choices.controls.value[0].keys).toEqual(['KeyG']);
});

test("two players can split the keyboard for a kit's controls", async () => {
  const game = gameOf([platformer()], { players: () => 2 });
  const { choices } = await openTab(viewOf(game, { sharedControls: splitKeyboard(game.controls) }));
  const jumps = choices.controls.value.filter(({ action }) => action === 'jump');
  expect(jumps.map(({ keys }) => keys)).toEqual([['KeyQ'], ['Enter']]);
});

test.each([
  [['Space'], undefined, 'The kits "platformer" and "gun" both use Space, for "jump" and "shoot".'],
  [['KeyF'], 'a', 'The kits "platformer" and "gun" both use the pad\'s a, for "jump" and "shoot".'],
])('two kits that want one key or button are named, until the view settles it: %j, %s', async (keys, pad, message) => {
  const game = gameOf([platformer(), kitWith('gun', 'shoot', keys, pad)]);
  expect(() => viewOf(game)).toThrow(message);
  const settled = viewOf(game, { controls: [{ action: 'shoot', label: 'Shoot', keys: ['KeyX'], pad: 'b' }] });
  expect(await bound(settled)).toMatchObject({ jump: 'Space KeyZ a', shoot: 'KeyX b' });
});

test('two kits may share the control of one action', async () => {
  const game = gameOf([kitWith('gun', 'shoot', ['KeyF']), kitWith('bow', 'shoot', ['KeyF'])]);
  expect(await bound(viewOf(game))).toEqual({ shoot: 'KeyF' });
});
