import { InputError, messageOf } from '@tickloom/core';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { download } from '../../page/download.ts';
import { MEGABYTE } from '../../player/open-file.ts';
import type { KeptFile } from '../../storage/kept-files.ts';
import type { Imported, Importer } from '../../view/importer.ts';
import { Dialog } from '../dialog.tsx';
import { Toggle } from '../fields.tsx';
import { usePagesPlayer } from '../use-pages-player.ts';
import { useSingleClicks } from '../use-single-clicks.ts';
import { FileButton } from './file-button.tsx';
import { Footer } from './footer.tsx';
import { ImportPreview } from './import-preview.tsx';
import { focusNeighbour, OutcomeLine, useUndoStack } from './outcome.tsx';

const MOST_MEGABYTES = 32;

interface ImportProps {
  readonly importer: Importer;
  readonly dropped?: File;
  /** What is done with the file in place of playing it at once. */
  readonly use?: { readonly label: string; take(imported: Imported): void };
}

export function ImportPage({ importer, dropped, use }: ImportProps): JSX.Element {
  const { view, words, notices, games, scoreboard, library } = usePagesPlayer();
  const removals = useUndoStack();
  const [kept, setKept] = useState<readonly KeptFile[]>([]);
  const [file, setFile] = useState<KeptFile>();
  const [outcome, setOutcome] = useState<Imported | string>();
  const { template, switches = {} } = importer;
  // Where storage is blocked there are no kept files.
  const listKept = (): Promise<void> => library.files.list().then(setKept, () => {});

  async function pick(picked: File): Promise<void> {
    try {
      if (picked.size > MOST_MEGABYTES * MEGABYTE)
        throw new InputError(words.fileTooLarge(words.number(MOST_MEGABYTES)));
      setFile({ name: picked.name, bytes: new Uint8Array(await picked.arrayBuffer()), switches: {} });
    } catch (error) {
      setFile(undefined);
      setOutcome(messageOf(error));
    }
  }

  function play(source: KeptFile, imported: Imported): void {
    if (use) use.take(imported);
    else games.playImported(imported);
    if (view.score && !imported.error) scoreboard.nameContent(imported.content, source.name);
  }

  async function preview(source: KeptFile, result: Imported | string): Promise<void> {
    setOutcome(result);
    if (typeof result === 'string' || result.error) return;
    await library.files.keep(source).then(listKept, () => {
      if (!library.isDenied.value) notices.tell({ text: words.fileNotKept(source.name), isProblem: true });
    });
  }

  async function remove(entry: KeptFile, button: HTMLElement): Promise<void> {
    focusNeighbour(button);
    await library.files.remove(entry.name);
    removals.push({ text: words.deleted(entry.name), undo: () => library.files.keep(entry).then(listKept) });
    await listKept();
  }

  useEffect(() => void listKept(), []);
  useEffect(() => void (dropped && pick(dropped)), [dropped]);
  useEffect(() => {
    let isCurrent = true;
    if (file)
      importer
        .read(file.bytes, file.switches)
        .catch(messageOf)
        .then((result) => (isCurrent ? preview(file, result) : undefined));
    return () => {
      isCurrent = false;
    };
  }, [importer, file]);
  const imported = typeof outcome === 'object' ? outcome : undefined;
  const isRead = imported !== undefined && !imported.error;

  return (
    <Dialog
      title={importer.label}
      lead={words.importLead(importer.help)}
      clicks={useSingleClicks()}
      focusKey={outcome === undefined ? 'empty' : isRead}
    >
      <div aria-live="polite">{outcome && <ImportPreview name={file?.name} outcome={outcome} />}</div>
      {file &&
        Object.entries(switches).map(([key, label]) => (
          <Toggle
            key={key}
            label={label}
            value={file.switches[key] ?? false}
            onChange={(isOn) => setFile({ ...file, switches: { ...file.switches, [key]: isOn } })}
          />
        ))}
      <ul class="tl-list" aria-label={words.keptFiles}>
        {kept.map((entry) => (
          <li key={entry.name}>
            <b class="tl-grow">{entry.name}</b>
            <button type="button" aria-label={words.actionOn(words.open, entry.name)} onClick={() => setFile(entry)}>
              {words.open}
            </button>
            <button
              type="button"
              aria-label={words.actionOn(words.delete, entry.name)}
              onClick={({ currentTarget }) => notices.attempt(() => remove(entry, currentTarget))}
            >
              {words.delete}
            </button>
          </li>
        ))}
      </ul>
      <Footer>
        <OutcomeLine stack={removals} />
        {file && imported && (
          <button
            type="button"
            class={isRead ? 'tl-primary' : undefined}
            data-first={isRead || undefined}
            onClick={() => notices.attempt(() => play(file, imported))}
          >
            {use?.label ?? words.play}
          </button>
        )}
        <FileButton
          label={words.chooseFile}
          accept={importer.accept}
          isFirst={outcome !== undefined && !isRead}
          onFile={pick}
        />
        {template && (
          <button
            type="button"
            onClick={() => notices.attempt(async () => download(template.name, await template.bytes()))}
          >
            {words.downloadTemplate}
          </button>
        )}
      </Footer>
    </Dialog>
  );
}
