import { parseSettings } from '@tickloom/core';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Host } from '../../host/host.ts';
import { Dialog } from '../dialog.tsx';
import { Field, Select, Toggle } from '../fields.tsx';
import { applyFullscreen } from '../fullscreen.ts';
import { SettingsFields, toTexts } from '../settings-fields.tsx';
import { Footer } from './footer.tsx';

/** Keys that are not whole numbers keep their order in an object. */
const SPEEDS: Readonly<Record<string, string>> = {
  '0.50': 'Half',
  '0.75': 'Relaxed',
  '1.00': 'Normal',
  '1.25': 'Brisk',
  '1.50': 'Fast',
};
const MOTIONS = { system: 'Automatic', reduced: 'Reduced', full: 'Full' };
const TOUCH_CONTROLS = { auto: 'Automatic', shown: 'Always', hidden: 'Never' };

export function OptionsPage({ host }: { readonly host: Host }): JSX.Element {
  const { choices, view } = host;
  const { preferences } = choices;
  const [texts, setTexts] = useState(() => toTexts(choices.options));

  function setFullscreen(fullscreen: boolean): void {
    choices.prefer({ fullscreen });
    applyFullscreen(fullscreen);
  }
  function setOption(key: string, text: string): void {
    const { options } = view;
    setTexts({ ...texts, [key]: text });
    if (options && text !== '') void host.attempt(() => choices.setOptions(parseSettings(options, [[key, text]])));
  }

  return (
    <Dialog title="Options">
      <fieldset class="tl-fields">
        <Field label="Volume">
          <input
            type="range"
            min={0}
            max={1}
            step={0.05}
            value={preferences.volume}
            onInput={(event) => choices.prefer({ volume: Number(event.currentTarget.value) })}
          />
        </Field>
        <Toggle label="Mute" value={preferences.muted} onChange={(muted) => choices.prefer({ muted })} />
        <Toggle
          label="Show sounds on screen"
          value={preferences.soundCues}
          onChange={(soundCues) => choices.prefer({ soundCues })}
        />
        {document.fullscreenEnabled && (
          <Toggle label="Full screen" value={preferences.fullscreen} onChange={setFullscreen} />
        )}
        <Select
          label="Game speed"
          options={SPEEDS}
          value={preferences.speed.toFixed(2)}
          onChange={(speed) => choices.prefer({ speed: Number(speed) })}
        />
        <Select
          label="Motion"
          options={MOTIONS}
          value={preferences.motion}
          onChange={(motion) => choices.prefer({ motion })}
        />
        <Select
          label="Touch controls"
          options={TOUCH_CONTROLS}
          value={preferences.touchControls}
          onChange={(touchControls) => choices.prefer({ touchControls })}
        />
      </fieldset>
      {view.options && <SettingsFields declared={view.options} texts={texts} onChange={setOption} />}
      <Footer host={host} />
    </Dialog>
  );
}
