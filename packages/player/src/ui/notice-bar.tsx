import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { downloadRecording } from '../host/download.ts';
import type { Host } from '../host/host.ts';
import { Icon } from './icon.tsx';

/** Good news goes away by itself. A problem stays until it is dismissed. */
const NEWS_MILLISECONDS = 8000;

export function NoticeBar({ host }: { readonly host: Host }): JSX.Element {
  const { notice } = host;
  useEffect(() => {
    if (!notice || notice.isProblem || notice.offersFile) return undefined;
    const timer = setTimeout(() => host.tell(undefined), NEWS_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [host, notice]);

  return (
    <div class="tl-notices" role="alert">
      {notice && (
        <div class="tl-notice" data-problem={notice.isProblem}>
          <p>{notice.text}</p>
          {notice.offersFile && (
            <button type="button" onClick={() => downloadRecording(host.run.recording())}>
              Download the game
            </button>
          )}
          <button type="button" aria-label="Dismiss" onClick={() => host.tell(undefined)}>
            <Icon name="close" />
          </button>
        </div>
      )}
    </div>
  );
}
