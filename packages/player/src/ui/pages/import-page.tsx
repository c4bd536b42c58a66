import { InputError, messageOf } from '@tickloom/core';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { begin } from '../../host/commands.ts';
import { download } from '../../host/download.ts';
import type { Host } from '../../host/host.ts';
import type { KeptFile } from '../../storage/kept-files.ts';
import type { Imported, Importer } from '../../view/importer.ts';
import { Dialog } from '../dialog.tsx';
import { Toggle } from '../fields.tsx';
import { ConfirmButton } from './confirm-button.tsx';
import { FileButton } from './file-button.tsx';
import { Footer } from './footer.tsx';
import { ImportPreview } from './import-preview.tsx';

const MOST_MEGABYTES = 32;

interface ImportProps {
  readonly host: Host;
  readonly importer: Importer;
  readonly dropped?: File;
}

export function ImportPage({ host, importer, dropped }: ImportProps): JSX.Element {
  const [kept, setKept] = useState<readonly KeptFile[]>([]);
  const [file, setFile] = useState<KeptFile>();
  const [outcome, setOutcome] = useState<Imported | string>();
  const { template, switches = {} } = importer;
  // Where storage is blocked there are no kept files, and `play` says so when it fails to keep one.
  const listKept = (): Promise<void> => host.files.list().then(setKept, () => {});

  async function pick(picked: File): Promise<void> {
    try {
      if (picked.size > MOST_MEGABYTES * 1024 * 1024) throw new InputError(`The file is over ${MOST_MEGABYTES} MB.`);
      setFile({ name: picked.name, bytes: new Uint8Array(await picked.arrayBuffer()), switches: {} });
    } catch (error) {
      setFile(undefined);
      setOutcome(messageOf(error));
    }
  }

  function play(source: KeptFile, { content, settings, error }: Imported): void {
    const chosen = host.screen === 'start' ? host.run.simulation.settings : host.choices.settings;
    begin(host, { content, settings: { ...chosen, ...settings } });
    if (error) return;
    host.files.keep(source).catch((cause) => {
      host.tell({ text: `“${source.name}” could not be kept for next time. ${messageOf(cause)}`, isProblem: true });
    });
  }

  useEffect(() => void listKept(), []);
  useEffect(() => void (dropped && pick(dropped)), [dropped]);
  useEffect(() => {
    let isCurrent = true;
    if (file)
      importer
        .read(file.bytes, file.switches)
        .catch(messageOf)
        .then((result) => isCurrent && setOutcome(result));
    return () => {
      isCurrent = false;
    };
  }, [importer, file]);
  const imported = typeof outcome === 'object' ? outcome : undefined;

  return (
    <Dialog
      title={importer.label}
      lead={`${importer.help} You can also drop the file here.`}
      focusKey={imported === undefined}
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
      <ul class="tl-list" aria-label="Kept files">
        {kept.map((entry) => (
          <li key={entry.name}>
            <b class="tl-grow">{entry.name}</b>
            <button type="button" aria-label={`Open ${entry.name}`} onClick={() => setFile(entry)}>
              Open
            </button>
            <ConfirmButton
              verb="Delete"
              name={entry.name}
              onConfirm={() => host.attempt(() => host.files.remove(entry.name).then(listKept))}
            />
          </li>
        ))}
      </ul>
      <Footer host={host}>
        {file && imported && (
          <button type="button" class="tl-primary" data-first onClick={() => host.attempt(() => play(file, imported))}>
            Play
          </button>
        )}
        <FileButton label="Choose a file" accept={importer.accept} onFile={pick} />
        {template && (
          <button
            type="button"
            onClick={() => host.attempt(async () => download(template.name, await template.bytes()))}
          >
            Download a template
          </button>
        )}
      </Footer>
    </Dialog>
  );
}
