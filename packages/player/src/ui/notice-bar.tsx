import type { JSX } from 'preact';
import { downloadRecording } from '../page/download.ts';
import { Icon } from './icon.tsx';
import { usePlayer } from './use-player.ts';

/** A row of its own, so that it covers neither the picture nor a menu. */
export function NoticeBar(): JSX.Element {
  const { notices, words, director } = usePlayer();
  const notice = notices.current.value;
  const download = (): void => downloadRecording(director.session.value.present().recording());
  return (
    <div class="tl-notices" role="alert">
      {notice && (
        <div class="tl-notice" data-problem={notice.isProblem}>
          <p>{notice.text}</p>
          {notice.offersFile && (
            <button type="button" onClick={() => notices.attempt(download)}>
              {words.downloadGame}
            </button>
          )}
          <button type="button" aria-label={words.dismiss} onClick={() => notices.dismiss()}>
            <Icon name="close" />
          </button>
        </div>
      )}
    </div>
  );
}
