import { addState, renameState, type Save } from '@tickloom/core';

/** Converts a save of version 1, in which players had a `Seat` only where several played. */
export function migrate(save: Save): Save {
  // A game that extends this one numbers its own versions, so the state is what tells.
  if (save.state.components.PlayerControlled) return save;
  save = addState(save, 'Seat', { to: 'Player', values: ({ Seat }) => Seat ?? { player: 0 } });
  return renameState(save, 'Seat', 'PlayerControlled');
}
