import { type Game, InputError } from '@tickloom/core';
import type { GameCommands, SendOptions } from '../view/shell.ts';
import type { Player } from './player.ts';

/** The commands that a page, or a menu entry of a game's own, gives a player. */
export function commandsOf({ view: { game }, director, games, nextGame, input }: Player): GameCommands {
  const waiting: (SendOptions & { readonly action: string })[] = [];

  function sendWaiting(): void {
    while (director.isInPlay) {
      const press = waiting.shift();
      if (!press) return;
      Object.assign(input.axesOf(press.player), press.axes);
      input.press('command', press);
      input.release('command');
      director.pressed('button');
    }
  }
  director.moved.on(sendWaiting);

  return {
    play: () => (director.screen.value.kind === 'start' ? games.newGame() : director.resume()),
    pause: () => director.pause(),
    newGame(start): void {
      games.newGame(start);
      // As with a link, the menu's New game gives the same kind of game, and the user's own settings stay stored.
      if (start?.settings || start?.preset) nextGame.lend('link', director.run.simulation.settings);
    },
    continueGame: () => games.continueLatest(),
    quit: () => games.quit(),
    showPage: (kind) => director.openPage({ kind }),
    send(action, { player = 0, axes = {} } = {}): void {
      checkPress(game, action, axes);
      waiting.push({ action, player, axes });
      sendWaiting();
    },
  };
}

function checkPress({ id, input }: Game, action: string, axes: Readonly<Record<string, number>>): void {
  const actions = [...(input.held ?? []), ...(input.pressed ?? [])];
  if (!actions.includes(action))
    throw new InputError(`"${id}" has no action "${action}". It has: ${actions.join(', ')}.`);
  for (const [name, value] of Object.entries(axes)) {
    const range = input.axes?.[name];
    if (!range) throw new InputError(`"${id}" has no axis "${name}".`);
    if (!Number.isInteger(value) || value < range.min || value > range.max) {
      throw new InputError(`The axis "${name}" takes a whole number from ${range.min} to ${range.max}, not ${value}.`);
    }
  }
}
