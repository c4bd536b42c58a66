import type { JSX } from 'preact';
import { usePlayer } from './use-player.ts';

interface FieldProps {
  readonly label: string;
  readonly hint?: string;
  readonly children: JSX.Element;
}

/** One row of a form: a control and its label. */
export function Field({ label, hint, children }: FieldProps): JSX.Element {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the child is the control.
    <label class="tl-field">
      <span>
        {label} {hint && <small>{hint}</small>}
      </span>
      {children}
    </label>
  );
}

interface ValueProps<Value> {
  readonly label: string;
  readonly name?: string;
  readonly value: Value;
  readonly isRefused?: boolean;
  onChange(value: Value): void;
}

export function Toggle({ label, name, value, isRefused, onChange }: ValueProps<boolean>): JSX.Element {
  return (
    <Field label={label}>
      <input
        type="checkbox"
        name={name}
        checked={value}
        aria-invalid={isRefused}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
    </Field>
  );
}

/** Sets a share from 0 to 1, and shows it as a percentage. */
export function Slider({ label, value, onChange }: ValueProps<number>): JSX.Element {
  const text = usePlayer().words.percent(value);
  return (
    <Field label={label} hint={text}>
      <input
        type="range"
        min={0}
        max={1}
        step={0.05}
        value={value}
        aria-label={label}
        aria-valuetext={text}
        onInput={(event) => onChange(Number(event.currentTarget.value))}
      />
    </Field>
  );
}

interface SelectProps<Value extends string> extends ValueProps<Value> {
  /** The label of each value. */
  readonly options: Readonly<Record<Value, string>>;
}

export function Select<Value extends string>({
  label,
  name,
  value,
  options,
  isRefused,
  onChange,
}: SelectProps<Value>): JSX.Element {
  const isOption = (text: string): text is Value => Object.hasOwn(options, text);
  return (
    <Field label={label}>
      <select
        name={name}
        value={value}
        aria-invalid={isRefused}
        onChange={({ currentTarget: { value: text } }) => isOption(text) && onChange(text)}
      >
        {Object.entries<string>(options).map(([key, text]) => (
          <option key={key} value={key}>
            {text}
          </option>
        ))}
      </select>
    </Field>
  );
}
