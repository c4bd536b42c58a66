import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Field } from '../../ui/fields.tsx';
import { useRoomPlayer } from './use-room-player.ts';

/** Takes a friend's code, or their whole link. */
export function JoinForm(): JSX.Element {
  const { words, online } = useRoomPlayer();
  const [text, setText] = useState('');
  const code = (/[?&]room=([^&\s]*)/.exec(text)?.[1] ?? text).trim();
  /** Its button's click calls it too, since a sandboxed frame may submit no form. */
  function submit(event: Event): void {
    event.preventDefault();
    if (code) online.asked.emit({ code });
  }
  return (
    <form class="tl-buttons tl-join" onSubmit={submit}>
      <Field label={words.friendsCode}>
        <input
          type="text"
          value={text}
          autocomplete="off"
          autocapitalize="characters"
          spellcheck={false}
          onInput={({ currentTarget }) => setText(currentTarget.value)}
        />
      </Field>
      <button type="submit" onClick={submit}>
        {words.joinRoom}
      </button>
    </form>
  );
}
