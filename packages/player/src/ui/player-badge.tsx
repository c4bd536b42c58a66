import { playerColour } from '@tickloom/renderer';
import type { JSX } from 'preact';
import { usePlayer } from './use-player.ts';

/** A player's number on their colour. `player` counts from 0. */
export function PlayerBadge({ player }: { readonly player: number }): JSX.Element {
  const own = usePlayer().view.playerColours?.[player];
  return (
    <b class="tl-badge" style={{ background: own ?? `#${playerColour(player).toString(16).padStart(6, '0')}` }}>
      {player + 1}
    </b>
  );
}
