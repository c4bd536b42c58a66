import { addState, dropState, type Save } from '@tickloom/core';

/** Converts a save of version 1, in which `Pacman` said whose each one was. */
export function migrate(save: Save): Save {
  // A game that extends this one numbers its own versions, so the state is what tells.
  if (save.state.components.PlayerControlled) return save;
  save = addState(save, 'PlayerControlled', {
    to: 'Pacman',
    values: ({ Pacman }) => ({ player: Pacman?.player ?? 0 }),
  });
  return dropState(save, 'Pacman.player');
}
