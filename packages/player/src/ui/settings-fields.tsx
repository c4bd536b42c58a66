import type { Setting } from '@tickloom/core';
import type { JSX } from 'preact';
import type { SettingsForm } from '../choices/settings-form.ts';
import { Field, Select, Toggle } from './fields.tsx';
import { usePlayer } from './use-player.ts';

/** Why a form's values are refused. */
export function FormProblem({ form }: { readonly form: SettingsForm }): JSX.Element {
  return (
    <p class="tl-problem" role="alert">
      {form.problem.value?.text}
    </p>
  );
}

interface SettingsFieldsProps {
  readonly form: SettingsForm;
  /** Default: all. */
  readonly keys?: readonly string[];
}

export function SettingsFields({ form, keys = Object.keys(form.declared.fields) }: SettingsFieldsProps): JSX.Element {
  const { fields } = form.declared;
  const { game } = usePlayer().view;
  // A view's options come here too. They belong to no player, and cannot tell how many there are.
  const isShown = ({ player }: Setting): boolean => player === undefined || player < game.players(form.values.value);
  const shown = keys.filter((key) => isShown(fields[key]));
  const groups = [...new Set(shown.map((key) => fields[key].group))];
  return (
    <>
      {groups.map((group) => (
        <fieldset key={group} class="tl-fields">
          {group && <legend>{group}</legend>}
          {shown
            .filter((key) => fields[key].group === group)
            .map((key) => (
              <SettingField
                key={key}
                name={key}
                setting={fields[key]}
                text={form.texts.value[key]}
                isRefused={form.problem.value?.keys.includes(key) || undefined}
                onChange={(text) => form.edit({ [key]: text })}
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
  readonly isRefused?: boolean;
  onChange(text: string): void;
}

export function SettingField({ name, setting, text, isRefused, onChange }: SettingFieldProps): JSX.Element {
  const { words } = usePlayer();
  const { label } = setting;
  const onInput = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => onChange(currentTarget.value);
  switch (setting.kind) {
    case 'boolean':
      return (
        <Toggle
          label={label}
          name={name}
          isRefused={isRefused}
          value={text === 'true'}
          onChange={(isOn) => onChange(String(isOn))}
        />
      );
    case 'choice':
      return (
        <Select
          label={label}
          name={name}
          isRefused={isRefused}
          value={text}
          options={setting.options}
          onChange={onChange}
        />
      );
    case 'text':
      return (
        <Field label={label}>
          <input
            type="text"
            name={name}
            value={text}
            maxLength={setting.maxLength}
            autocomplete="off"
            aria-invalid={isRefused}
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
        <Field label={label} hint={words.range(String(min), String(max))}>
          <input
            type="number"
            name={name}
            value={text}
            min={min}
            max={max}
            step={step}
            data-notch={notch}
            aria-invalid={isRefused}
            onInput={onInput}
          />
        </Field>
      );
    }
  }
}
