import type { Setting, Settings, SettingValues } from '@tickloom/core';
import type { JSX } from 'preact';

/** Settings as a form holds them: as text, until `parseSettings` reads them. */
export type Texts = Readonly<Record<string, string>>;

export function toTexts(values: SettingValues): Texts {
  return Object.fromEntries(Object.entries(values).map(([key, value]) => [key, String(value)]));
}

interface FieldsProps {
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
}: FieldsProps): JSX.Element {
  const groups = [...new Set(keys.map((key) => fields[key].group))];
  return (
    <>
      {groups.map((group) => (
        <fieldset key={group} class="tl-fields">
          {group && <legend>{group}</legend>}
          {keys
            .filter((key) => fields[key].group === group)
            .map((key) => (
              <Field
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

interface FieldProps {
  readonly name: string;
  readonly setting: Setting;
  readonly text: string;
  onChange(text: string): void;
}

export function Field({ name, setting, text, onChange }: FieldProps): JSX.Element {
  const onInput = ({ currentTarget }: { currentTarget: { value: string } }): void => onChange(currentTarget.value);
  const control = (): JSX.Element => {
    switch (setting.kind) {
      case 'boolean':
        return (
          <input
            type="checkbox"
            name={name}
            checked={text === 'true'}
            onChange={(event) => onChange(String(event.currentTarget.checked))}
          />
        );
      case 'choice':
        return (
          <select name={name} value={text} onChange={onInput}>
            {Object.entries(setting.options).map(([value, label]) => (
              <option key={value} value={value}>
                {label}
              </option>
            ))}
          </select>
        );
      case 'text':
        return (
          <input
            type="text"
            name={name}
            value={text}
            maxLength={setting.maxLength}
            autocomplete="off"
            onInput={onInput}
          />
        );
      default: {
        const { kind, min, max } = setting;
        // A gamepad crosses a fractional range in 10 to 100 notches.
        const notch = kind === 'integer' ? 1 : 10 ** (Math.floor(Math.log10(max - min || 1)) - 1);
        const step = kind === 'integer' ? 1 : 'any';
        return (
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
        );
      }
    }
  };
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: `control` returns one.
    <label class="tl-field">
      <span>
        {setting.label} {'min' in setting && <small>{`${setting.min} to ${setting.max}`}</small>}
      </span>
      {control()}
    </label>
  );
}
