import type { JSX } from 'preact';
import { downloadRecording } from '../page/download.ts';
import { Dialog } from './dialog.tsx';
import { usePlayer } from './use-player.ts';

export function Crash({ message }: { readonly message: string }): JSX.Element {
  const { words, notices, director, games, picture, surroundings } = usePlayer();
  const button = (label: string, choose: () => unknown, kind?: string): JSX.Element => (
    <button type="button" class={kind} onClick={() => notices.attempt(choose)}>
      {label}
    </button>
  );
  return (
    <Dialog title={words.crashed} lead={message} kind="crash">
      <p>{words.crashLead}</p>
      <div class="tl-buttons">
        {button(words.downloadRecording, () => downloadRecording(director.run.recording()), 'tl-primary')}
        {picture.stage && director.rewinder && button(words.timeline, () => director.openTimeline())}
        {picture.stage ? button(words.restart, () => games.restart()) : button(words.retry, () => location.reload())}
        {surroundings.onExit && button(words.exit, () => surroundings.onExit?.())}
      </div>
    </Dialog>
  );
}
