import type { JSX } from 'preact';
import { Dialog } from '../../ui/dialog.tsx';
import { ImportPage } from '../../ui/pages/import-page.tsx';
import { PageDialog } from '../../ui/pages/page-dialog.tsx';
import { Lobby } from './lobby.tsx';
import { MatchEnd, MatchMenu } from './match-menus.tsx';
import type { RoomMenuProps } from './props.ts';
import { RoomSettingsPage } from './room-settings-page.tsx';
import { DesyncScreen, FailureScreen } from './troubles.tsx';
import { useRoomPlayer } from './use-room-player.ts';

/** Every menu that someone in a room can see. */
export function RoomMenu({ visit, screen }: RoomMenuProps): JSX.Element {
  const { words, director } = useRoomPlayer();
  const { connection, failure, desync, me } = visit.state.value;
  const page = screen.pages.at(-1);
  if (failure) return <FailureScreen visit={visit} failure={failure} />;
  if (connection === 'connecting') {
    return (
      <Dialog title={words.playOnline} lead={words.connecting} kind="column">
        <div class="tl-menu">
          <button type="button" onClick={() => visit.leave()}>
            {words.back}
          </button>
        </div>
      </Dialog>
    );
  }
  if (page?.kind === 'settings') return <RoomSettingsPage visit={visit} />;
  if (page?.kind === 'import' && me?.isHost) {
    return (
      <ImportPage
        importer={page.importer}
        dropped={page.file}
        use={{
          label: words.useInRoom,
          take({ content, settings = {} }): void {
            visit.settings.change(settings, { content });
            director.back();
          },
        }}
      />
    );
  }
  if (page && page.kind !== 'room') return <PageDialog key={page.kind} page={page} screen={screen} />;
  if (page || screen.kind === 'start') return <Lobby visit={visit} screen={screen} />;
  if (desync) return <DesyncScreen visit={visit} screen={screen} desync={desync} />;
  return screen.kind === 'end' ? (
    <MatchEnd visit={visit} screen={screen} />
  ) : (
    <MatchMenu visit={visit} screen={screen} />
  );
}
