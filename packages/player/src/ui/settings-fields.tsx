import type { Setting, Settings, SettingValues } from '@tickloom/core';
import type { JSX } from 'preact';
import { Field, Select, Toggle } from './fields.tsx';

/** Settings as a form holds them: as text, until `parseSettings` reads them. */
export type Texts = Readonly<Record<string, string>>;

export function toTexts(values: SettingValues): Texts {
  return Object.fromEntries(Object.entries(values).map(([key, value]) => [key, String(value)]));
}

interface SettingsFieldsProps {
  readonly declared: Settings;
  readonly texts: Texts;
  /** Default: all. */
  readonly keys?: readonly string[];
  onChange(key: string, text: string): void;
}

export function SettingsFields({
  declared: { fields },
  texts,
  keys = Object.keys(fields),
  onChange,
}: SettingsFieldsProps): JSX.Element {
  const groups = [...new Set(keys.map((key) => fields[key].group))];
  return (
    <>
      {groups.map((group) => (
        <fieldset key={group} class="tl-fields">
          {group && <legend>{group}</legend>}
          {keys
            .filter((key) => fields[key].group === group)
            .map((key) => (
              <SettingField
                key={key}
                name={key}
                setting={fields[key]}
                text={texts[key]}
                onChange={(text) => onChange(key, text)}
              />
            ))}
        </fieldset>
      ))}
    </>
  );
}

interface SettingFieldProps {
  readonly name: string;
  readonly setting: Setting;
  readonly text: string;
  onChange(text: string): void;
}

export function SettingField({ name, setting, text, onChange }: SettingFieldProps): JSX.Element {
  const { label } = setting;
  const onInput = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => onChange(currentTarget.value);
  switch (setting.kind) {
    case 'boolean':
      return <Toggle label={label} name={name} value={text === 'true'} onChange={(isOn) => onChange(String(isOn))} />;
    case 'choice':
      return <Select label={label} name={name} value={text} options={setting.options} onChange={onChange} />;
    case 'text':
      return (
        <Field label={label}>
          <input
            type="text"
            name={name}
            value={text}
            maxLength={setting.maxLength}
            autocomplete="off"
            onInput={onInput}
          />
        </Field>
      );
    default: {
      const { kind, min, max } = setting;
      // A gamepad crosses a fractional range in 10 to 100 notches.
      const notch = kind === 'integer' ? 1 : 10 ** (Math.floor(Math.log10(max - min || 1)) - 1);
      const step = kind === 'integer' ? 1 : 'any';
      return (
        <Field label={label} hint={`${min} to ${max}`}>
          <input
            type="number"
            name={name}
            value={text}
            min={min}
            max={max}
            step={step}
            data-notch={notch}
            onInput={onInput}
          />
        </Field>
      );
    }
  }
}
