import { addState, convertState, dropState, type Json, type Save } from '@tickloom/core';

/** Converts a save of version 1, in which players, doses and the log named a `Seat` only where several played. */
export function migrate(save: Save): Save {
  // A game that extends this one numbers its own versions, so the state is what tells.
  const { PlayerControlled, Player } = save.state.components;
  if (PlayerControlled) return save;
  save = addState(save, 'Dose', {
    to: 'Dose',
    values: ({ Seat }) => ({ eater: Player.entities[Number(Seat?.player ?? 0)] }),
  });
  save = addState(save, 'PlayerControlled', { to: 'Player', values: ({ Seat }) => Seat ?? { player: 0 } });
  save = addState(save, 'PlayerControlled', { to: 'Position', values: ({ Seat }) => Seat });
  return convertState(dropState(save, 'Seat'), 'Journal.entries', withPlayers);
}

const isList = (value: Json): value is readonly Json[] => Array.isArray(value);

function withPlayers(entries: Json): Json {
  return isList(entries) ? entries.map((entry) => Object.assign({ player: 0 }, entry)) : entries;
}
