import type { JSX } from 'preact';
import { begin } from '../host/commands.ts';
import { downloadRecording } from '../host/download.ts';
import { Dialog } from './dialog.tsx';
import type { PlayerProps } from './player.tsx';

export function Crash({ host, surroundings: { onExit } }: PlayerProps): JSX.Element {
  const { run, picture } = host;
  return (
    <Dialog title="The game has stopped" lead={host.crash} kind="lost">
      <p>Nothing is lost. The recording holds the game up to this point, and lets its makers see the same error.</p>
      <div class="tl-buttons">
        <button type="button" class="tl-primary" onClick={() => host.attempt(() => downloadRecording(run.recording()))}>
          Download the recording
        </button>
        <button type="button" disabled={!picture.stage} onClick={() => host.show('timeline')}>
          Timeline
        </button>
        <button
          type="button"
          onClick={() => (picture.stage ? host.attempt(() => begin(host, run.origin)) : location.reload())}
        >
          {picture.stage ? 'Restart' : 'Retry'}
        </button>
        {onExit && (
          <button type="button" onClick={onExit}>
            Exit
          </button>
        )}
      </div>
    </Dialog>
  );
}
