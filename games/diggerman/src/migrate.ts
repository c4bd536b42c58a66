import { addState, dropState, type Save } from '@tickloom/core';
import { LAST_PLACE } from './settings.ts';

/**
 * Converts a save of version 1. There the second digger was a `Partner`, and a protester was a `Walker` or a
 * `PathFollower` only in a tick in which it took such a step.
 */
export function migrate(save: Save): Save {
  // A game that extends this one numbers its own versions, so the state is what tells.
  if (save.state.components.PlayerControlled) return save;
  save = addState(save, 'PlayerControlled', { to: 'Digger', values: ({ Partner }) => ({ player: Partner ? 1 : 0 }) });
  save = ['Partner', 'Walker', 'PathFollower'].reduce(dropState, save);
  save = addState(save, 'Walker', { to: 'Protester' });
  return addState(save, 'PathFollower', { to: 'Leaving', values: () => ({ x: LAST_PLACE, y: 0 }) });
}
