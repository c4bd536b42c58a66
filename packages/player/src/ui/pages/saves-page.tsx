import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { loadSlot, openFile } from '../../host/commands.ts';
import { download, downloadRecording, recordingName } from '../../host/download.ts';
import type { Host } from '../../host/host.ts';
import type { Slot } from '../../storage/slots.ts';
import { Dialog } from '../dialog.tsx';
import { formatTicks } from '../duration.ts';
import type { PlayerProps } from '../player.tsx';
import { ConfirmButton } from './confirm-button.tsx';
import { FileButton } from './file-button.tsx';
import { Footer } from './footer.tsx';

const LONGEST_NAME = 60;

export function SavesPage({ host, surroundings }: PlayerProps): JSX.Element {
  const { saves, transport } = host;
  const [name, setName] = useState('');
  const suggestion = `Save ${saves.list.filter(({ isAutosave }) => !isAutosave).length + 1}`;

  function save(event: Event): void {
    event.preventDefault();
    saves.save(transport.present, name.trim() || suggestion);
    setName('');
  }

  return (
    <Dialog title="Save and load" lead="A save holds the whole run, so it is a replay too.">
      <form class="tl-buttons" onSubmit={save}>
        <input
          type="text"
          class="tl-grow"
          aria-label="Name of the new save"
          placeholder={suggestion}
          maxLength={LONGEST_NAME}
          value={name}
          onInput={(event) => setName(event.currentTarget.value)}
        />
        <button type="submit" class="tl-primary" data-first>
          Save
        </button>
      </form>
      <ul class="tl-list tl-saves" aria-label="Saves">
        {saves.list.map((slot) => (
          <SlotRow key={slot.id} host={host} slot={slot} />
        ))}
      </ul>
      <Footer host={host}>
        <button type="button" onClick={() => downloadRecording(transport.present.recording())}>
          Export this game
        </button>
        <FileButton label="Open a file" onFile={(file) => host.attempt(() => openFile(host, file, surroundings))} />
      </Footer>
    </Dialog>
  );
}

function SlotRow({ host, slot }: { readonly host: Host; readonly slot: Slot }): JSX.Element {
  const { saves, view } = host;
  const when = new Date(slot.savedAt).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
  const action = (label: string, work: () => unknown): JSX.Element => (
    <button type="button" aria-label={`${label} ${slot.name}`} onClick={() => host.attempt(work)}>
      {label}
    </button>
  );
  return (
    <li>
      <span class="tl-grow">
        <b>{slot.name}</b>
        <small>{`${formatTicks(view.game, slot.tick)}${slot.isFinished ? ', finished' : ''} · ${when}`}</small>
      </span>
      {action('Load', () => loadSlot(host, slot))}
      {!slot.isAutosave && (
        <ConfirmButton verb="Overwrite" name={slot.name} onConfirm={() => saves.save(host.transport.present, slot)} />
      )}
      {action('Export', async () => download(recordingName(view.game.id, slot.tick), await saves.text(slot)))}
      <ConfirmButton verb="Delete" name={slot.name} onConfirm={() => saves.remove(slot)} />
    </li>
  );
}
