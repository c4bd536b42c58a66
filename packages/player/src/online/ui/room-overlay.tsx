import type { JSX } from 'preact';
import { PlayerBadge } from '../../ui/player-badge.tsx';
import { useLive } from '../../ui/use-live.ts';
import type { Visit } from '../visit.ts';
import { presenceOf } from './people.tsx';
import type { VisitProps } from './props.ts';
import type { RoomPlayer } from './use-room-player.ts';
import { useRoomPlayer } from './use-room-player.ts';

/** Over a match: its countdown, what is wrong with the connection, and each player's ping or absence. */
export function RoomOverlay({ visit }: VisitProps): JSX.Element {
  const player = useRoomPlayer();
  const { view, words } = player;
  const { members, bots } = visit.state.value;
  const { local, names } = visit.players.value;
  const { seconds, note } = useLive(() => ({
    seconds: Math.ceil(visit.room.match?.countdown ?? 0),
    note: noteOf(player, visit),
  }));

  function stateOf(seat: number): string {
    const holder = members.find((member) => member.seat === seat);
    const standIn = bots.includes(seat) && view.game.bot ? words.bot : undefined;
    return holder ? [presenceOf(holder, words), standIn].filter(Boolean).join(' · ') : (standIn ?? words.emptySeat);
  }

  return (
    <>
      <p class="tl-clock" aria-live="polite">
        {note ??
          (seconds > 0 && (
            <span class="tl-countdown">
              {words.startsIn(words.number(seconds))} {words.youAre} <PlayerBadge player={local[0]} />
            </span>
          ))}
      </p>
      <ul class="tl-presence" aria-label={words.players}>
        {names.map((name, seat) => (
          <li key={seat}>
            <PlayerBadge player={seat} /> <bdi>{name}</bdi> <small>{stateOf(seat)}</small>
          </li>
        ))}
      </ul>
    </>
  );
}

function noteOf({ words }: RoomPlayer, { room, players }: Visit): string | undefined {
  if (room.state.connection === 'reconnecting') return words.reconnecting;
  if (room.match?.isCatchingUp) return words.catchingUp;
  return players.value.local.length === 0 ? words.youWatch : undefined;
}
