import type { JSX } from 'preact';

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
  onChange(value: Value): void;
}

export function Toggle({ label, name, value, onChange }: ValueProps<boolean>): JSX.Element {
  return (
    <Field label={label}>
      <input type="checkbox" name={name} checked={value} onChange={(event) => onChange(event.currentTarget.checked)} />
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
  onChange,
}: SelectProps<Value>): JSX.Element {
  const isOption = (text: string): text is Value => Object.hasOwn(options, text);
  return (
    <Field label={label}>
      <select
        name={name}
        value={value}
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
