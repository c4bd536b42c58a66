import { addState, dropState, type Save } from '@tickloom/core';

/** Converts a save of version 1, which had a `Seat` and a `ToAct` only where several played. */
export function migrate(save: Save): Save {
  // A game that extends this one numbers its own versions, so the state is what tells.
  const { PlayerControlled, Flatulan } = save.state.components;
  if (PlayerControlled) return save;
  const converted = Number(save.settings.flatulans) - (Flatulan?.entities.length ?? 0);
  save = addState(save, 'PlayerControlled', { to: 'Player', values: ({ Seat }) => ({ player: Seat?.player ?? 0 }) });
  save = addState(save, 'Player', { to: 'Player', values: ({ Seat }) => ({ converts: Seat?.converts ?? converted }) });
  save = addState(save, 'ToAct', { to: 'Player', values: ({ Seat }) => (Seat ? undefined : {}) });
  return dropState(save, 'Seat');
}
