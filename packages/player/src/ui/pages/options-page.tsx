import { parseSettings } from '@tickloom/core';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Host } from '../../host/host.ts';
import { Dialog } from '../dialog.tsx';
import { applyFullscreen } from '../fullscreen.ts';
import { Field, SettingsFields, toTexts } from '../settings-fields.tsx';
import { Footer } from './footer.tsx';

/** Keys that are not whole numbers keep their order in an object. */
const SPEEDS = { '0.50': 'Half', '0.75': 'Relaxed', '1.00': 'Normal', '1.25': 'Brisk', '1.50': 'Fast' };
const MOTIONS = { system: 'Automatic', reduced: 'Reduced', full: 'Full' };
const TOUCH_CONTROLS = { auto: 'Automatic', shown: 'Always', hidden: 'Never' };

export function OptionsPage({ host }: { readonly host: Host }): JSX.Element {
  const { choices, view } = host;
  const { preferences } = choices;
  const [texts, setTexts] = useState(() => toTexts(choices.options));

  const toggle = (label: string, isOn: boolean, set: (isOn: boolean) => void): JSX.Element => (
    <Field
      name={label}
      setting={{ kind: 'boolean', label, default: false }}
      text={String(isOn)}
      onChange={(text) => set(text === 'true')}
    />
  );
  function choice<Value extends string>(
    label: string,
    options: Record<Value, string>,
    text: string,
    set: (value: Value) => void,
  ): JSX.Element {
    const isOption = (value: string): value is Value => Object.hasOwn(options, value);
    return (
      <Field
        name={label}
        setting={{ kind: 'choice', label, default: text, options }}
        text={text}
        onChange={(value) => isOption(value) && set(value)}
      />
    );
  }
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
        <label class="tl-field">
          <span>Volume</span>
          <input
            type="range"
            min={0}
            max={1}
            step={0.05}
            value={preferences.volume}
            onInput={(event) => choices.prefer({ volume: Number(event.currentTarget.value) })}
          />
        </label>
        {toggle('Mute', preferences.muted, (muted) => choices.prefer({ muted }))}
        {toggle('Show sounds on screen', preferences.soundCues, (soundCues) => choices.prefer({ soundCues }))}
        {document.fullscreenEnabled && toggle('Full screen', preferences.fullscreen, setFullscreen)}
        {choice('Game speed', SPEEDS, preferences.speed.toFixed(2), (speed) =>
          choices.prefer({ speed: Number(speed) }),
        )}
        {choice('Motion', MOTIONS, preferences.motion, (motion) => choices.prefer({ motion }))}
        {choice('Touch controls', TOUCH_CONTROLS, preferences.touchControls, (touchControls) =>
          choices.prefer({ touchControls }),
        )}
      </fieldset>
      {view.options && <SettingsFields declared={view.options} texts={texts} onChange={setOption} />}
      <Footer host={host} />
    </Dialog>
  );
}
