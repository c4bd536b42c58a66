import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { download } from '../../page/download.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { Result } from '../../ui/menus.tsx';
import { Footer } from '../../ui/pages/footer.tsx';
import { usePlayer } from '../../ui/use-player.ts';
import type { PackedChallenge } from '../packing.ts';
import { wordsOf } from '../words.ts';

interface SendPageProps {
  readonly packed: PackedChallenge;
  readonly fileName: string;
}

export function SendPage({ packed: { link, file }, fileName }: SendPageProps): JSX.Element {
  const words = wordsOf(usePlayer());
  return (
    <Dialog title={words.challenge} lead={<Result />} kind="more">
      <p>{link ? words.challengeLead : words.challengeAsFile}</p>
      {link && <LinkField link={link} />}
      <Footer>
        <button type="button" data-first={!link || undefined} onClick={() => download(fileName, file)}>
          {words.downloadChallenge}
        </button>
      </Footer>
    </Dialog>
  );
}

/** Copies the link at once. Safari allows that only within a click, and a page that is not secure never does. */
function LinkField({ link }: { readonly link: string }): JSX.Element {
  const words = wordsOf(usePlayer());
  const field = useRef<HTMLInputElement>(null);
  const [isCopied, setCopied] = useState(false);
  async function copy(): Promise<void> {
    await navigator.clipboard.writeText(link);
    setCopied(true);
  }
  useEffect(() => void copy().catch(() => setCopied(false)), [link]);
  return (
    <div class="tl-buttons">
      <input
        type="text"
        class="tl-grow"
        readOnly
        dir="ltr"
        value={link}
        aria-label={words.challengeLink}
        ref={field}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
      <button type="button" data-first aria-live="polite" onClick={() => copy().catch(() => field.current?.focus())}>
        {isCopied ? words.challengeCopied : words.copyChallenge}
      </button>
    </div>
  );
}
