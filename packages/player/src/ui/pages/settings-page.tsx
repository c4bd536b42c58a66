import { messageOf, parseSettings, resolveSettings, type SettingValues } from '@tickloom/core';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { begin } from '../../host/commands.ts';
import type { Host } from '../../host/host.ts';
import { Dialog } from '../dialog.tsx';
import { SettingsFields, toTexts } from '../settings-fields.tsx';
import { Footer } from './footer.tsx';

export function SettingsPage({ host }: { readonly host: Host }): JSX.Element {
  const { game, menu } = host.view;
  const [texts, setTexts] = useState(() => toTexts(host.choices.settings));
  const [problem, setProblem] = useState('');

  /** Hands the form's values on if they are sound, and otherwise says what is wrong. */
  function withValues(from: typeof texts, use: (settings: SettingValues) => void): void {
    try {
      use(resolveSettings(game.settings, { settings: parseSettings(game.settings, Object.entries(from)) }));
      setProblem('');
    } catch (error) {
      setProblem(messageOf(error));
    }
  }
  function edit(next: typeof texts): void {
    setTexts(next);
    withValues(next, (settings) => host.choices.remember({ settings }));
  }
  function submit(event: Event): void {
    event.preventDefault();
    withValues(texts, (settings) => begin(host, { settings }));
  }

  return (
    <Dialog title="Settings" lead="They take effect with the next new game.">
      <form onSubmit={submit} noValidate>
        <SettingsFields
          declared={game.settings}
          texts={texts}
          onChange={(key, text) => edit({ ...texts, [key]: text })}
        />
        <Footer host={host}>
          <p class="tl-problem" role="alert">
            {problem}
          </p>
          <button type="submit" class="tl-primary">
            {menu?.labels?.newGame ?? 'New game'}
          </button>
          <button type="button" onClick={() => edit(toTexts(game.settings.defaults))}>
            Defaults
          </button>
        </Footer>
      </form>
    </Dialog>
  );
}
