import { addressOf } from '../player/address.ts';
import type { PagePlayer } from './page-player.ts';

/** Copies an address that starts the present game, or offers its recording if no address can. */
export async function shareLink({ director: { run }, addressBar, notices, words }: PagePlayer): Promise<void> {
  if (!addressBar || run.origin.content !== undefined) return notices.tell({ text: words.noLink, offersFile: true });
  const link = addressOf(run, location.href);
  try {
    await navigator.clipboard.writeText(link);
    notices.tell({ text: words.linkCopied(link) });
  } catch {
    notices.tell({ text: words.linkToCopy(link) });
  }
}
