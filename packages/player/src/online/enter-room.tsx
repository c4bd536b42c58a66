import { hostRoom, joinRoom } from '@tickloom/net';
import type { PagePlayer } from '../page/page-player.ts';
import { showInAddress } from './invitation.ts';
import { openOnlineProfile, storedToken, storeToken } from './memory.ts';
import { RoomMenu } from './ui/room-menu.tsx';
import { RoomOverlay } from './ui/room-overlay.tsx';
import { firstSetup, Visit } from './visit.ts';

const HIDDEN_UPDATE_MILLISECONDS = 1000;

interface Entrance {
  readonly relay: string;
  /** Without one, a new room is made. */
  readonly code: string | undefined;
  readonly unmounted: AbortSignal;
}

/** Takes a player into a room, out of any that it is in. Throws an `InputError` for a game that can't go online. */
export function enterRoom(player: PagePlayer, { relay, code, unmounted }: Entrance): void {
  const { view, online } = player;
  const { game } = view;
  const current = online.shown.value;
  // A second click on Play online is no wish for a second room.
  if (current && (code === undefined || code === current.code) && !current.hasFailed()) return;
  current?.leave();
  const { name } = openOnlineProfile().read();
  const room =
    code === undefined
      ? hostRoom(game, { relay, name, setup: firstSetup(player) })
      : joinRoom(game, { relay, name, code, token: storedToken(code) });
  const visit = new Visit(player, room, code === undefined);
  const restoreAddress = showInAddress(game.id, room.code);

  room.subscribe(() => {
    const { connection, failure } = room.state;
    if (connection === 'open') storeToken(room.code, room.token);
    // The seat has gone to someone else, but the room may have another.
    if (failure?.code === 'bad-token' && storedToken(room.code)) {
      storeToken(room.code, undefined);
      online.asked.emit({ code: room.code });
    }
  });

  // A host goes to another tab to send the link, and a hidden tab gets no frames. In a match, its bot takes over.
  const timer = setInterval(
    () => document.hidden && room.state.phase !== 'playing' && room.update(),
    HIDDEN_UPDATE_MILLISECONDS,
  );
  function close(): void {
    clearInterval(timer);
    visit.close();
  }
  unmounted.addEventListener('abort', close);
  visit.left.on(() => {
    close();
    unmounted.removeEventListener('abort', close);
    // After a failure the seat is still kept, for another try.
    if (!room.state.failure) storeToken(room.code, undefined);
    restoreAddress();
    online.shown.value = undefined;
  });

  online.shown.value = {
    code: room.code,
    hasFailed: () => room.state.failure !== undefined,
    leave: () => visit.leave(),
    Menu: ({ screen }) => <RoomMenu visit={visit} screen={screen} />,
    Overlay: () => <RoomOverlay visit={visit} />,
  };
}
