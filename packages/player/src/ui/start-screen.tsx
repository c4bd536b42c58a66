import { parseSettings, type SimulationOptions, startRun } from '@tickloom/core';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { begin, loadSlot } from '../host/commands.ts';
import type { Page, Screen } from '../host/host.ts';
import { slotToContinue } from '../storage/slots.ts';
import { Dialog } from './dialog.tsx';
import { applyFullscreen } from './fullscreen.ts';
import { HowToPlay } from './how-to-play.tsx';
import type { PlayerProps } from './player.tsx';
import { SettingsFields, toTexts } from './settings-fields.tsx';

export function StartScreen({
  host,
  surroundings,
  hasTouch,
}: PlayerProps & { readonly hasTouch: boolean }): JSX.Element {
  const { view, run, picture, saves } = host;
  const { game, menu, importers = [] } = view;
  const [texts, setTexts] = useState(() => toTexts(run.simulation.settings));
  const saved = slotToContinue(saves.list);
  const isReady = picture.stage !== undefined;
  const start = (work: () => unknown): void => {
    applyFullscreen(host.choices.preferences.fullscreen);
    void host.attempt(work);
  };
  const asked = (): SimulationOptions => ({
    ...run.origin,
    settings: parseSettings(game.settings, Object.entries(texts)),
  });
  /** The game behind the screen takes on what has been entered, so that it holds wherever the user goes next. */
  const goTo = (screen: Screen, page?: Page): void =>
    void host.attempt(() => {
      if (menu?.askFirst) host.load(startRun(game, asked()), 'start');
      host.show(screen, page);
    });
  const play = (event: Event): void => {
    event.preventDefault();
    start(() => begin(host, asked()));
  };

  return (
    <Dialog title={view.title} lead={view.goal} kind="start" focusKey={`${isReady}/${saved?.id}`}>
      <HowToPlay host={host} hasTouch={hasTouch} />
      <form onSubmit={play} noValidate>
        <SettingsFields
          declared={game.settings}
          texts={texts}
          keys={menu?.askFirst ?? []}
          onChange={(key, text) => setTexts((latest) => ({ ...latest, [key]: text }))}
        />
        <div class="tl-buttons tl-footer">
          {saved && (
            <button
              type="button"
              class="tl-primary"
              data-first
              disabled={!isReady}
              onClick={() => start(() => loadSlot(host, saved))}
            >
              Continue
            </button>
          )}
          <button type="submit" class={saved ? undefined : 'tl-primary'} data-first disabled={!isReady}>
            {saved ? 'New game' : 'Play'}
          </button>
          {importers.map((importer) => (
            <button key={importer.label} type="button" onClick={() => goTo('start', { kind: 'import', importer })}>
              {importer.label}
            </button>
          ))}
          <button type="button" onClick={() => goTo('menu')}>
            Menu
          </button>
          {surroundings.onExit && (
            <button type="button" onClick={surroundings.onExit}>
              Exit
            </button>
          )}
        </div>
      </form>
    </Dialog>
  );
}
