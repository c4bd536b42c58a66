import type { Member } from '@tickloom/net';
import type { JSX } from 'preact';
import { PlayerBadge } from '../../ui/player-badge.tsx';
import type { VisitProps } from './props.ts';
import { type RoomPlayer, useRoomPlayer } from './use-room-player.ts';

/** A member's ping, or that they are not there. */
export function presenceOf({ presence, ping }: Member, words: RoomPlayer['words']): string {
  if (presence !== 'here') return words[presence];
  // It is 0 until it has been measured.
  return ping > 0 ? words.ping(words.number(ping)) : '';
}

/** Who sits in each seat and who watches, with the buttons that change this user's place. */
export function People({ visit: { room, state } }: VisitProps): JSX.Element {
  const { view, words } = useRoomPlayer();
  const { members, me, seats } = state.value;
  const spectators = members.filter(({ seat }) => seat === undefined);

  function row(seat: number): JSX.Element {
    const holder = members.find((member) => member.seat === seat);
    const isMine = holder !== undefined && holder.id === me?.id;
    const action = isMine ? words.giveUpSeat : words.takeSeat;
    return (
      <li key={seat}>
        <PlayerBadge player={seat} />
        <span class="tl-grow">
          <bdi>{holder ? holder.name || words.player(seat + 1) : view.game.bot ? words.botSeat : words.emptySeat}</bdi>{' '}
          {isMine && <span class="tl-tag">{words.you}</span>}{' '}
          {holder?.isHost && <span class="tl-tag">{words.host}</span>}
        </span>
        {holder && <small>{presenceOf(holder, words)}</small>}
        {(isMine || !holder || holder.presence === 'offline') && (
          <button
            type="button"
            aria-label={words.binding(words.player(seat + 1), action)}
            onClick={() => room.sit(isMine ? undefined : seat)}
          >
            {action}
          </button>
        )}
      </li>
    );
  }

  return (
    <div>
      <ul class="tl-list tl-seats" aria-label={words.players}>
        {Array.from({ length: seats }, (_, seat) => row(seat))}
      </ul>
      {spectators.length > 0 && (
        <p class="tl-spectators">
          <small>{words.spectators}</small>
          {spectators.map(({ id, name }) => (
            <span key={id} class="tl-tag">
              <bdi>{name || words.guest}</bdi> {id === me?.id && `(${words.you})`}
            </span>
          ))}
        </p>
      )}
    </div>
  );
}
