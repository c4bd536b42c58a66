import type { PlayerInput } from '../../kernel.ts';
import type { Dialog, DialogChoice } from './dialog.ts';

function offered<Action extends string, Axis extends string>(
  dialog: Dialog<Action, Axis> | undefined,
): DialogChoice<Action, Axis>[] {
  return dialog?.choices?.filter(({ disabled }) => !disabled) ?? [];
}

/** The first of the labels that is on offer. Failing that, whatever moves the dialog on. */
export function preferredAnswer<Action extends string, Axis extends string>(
  dialog: Dialog<Action, Axis>,
  labels: readonly string[],
): PlayerInput<Action, Axis> | undefined {
  const choices = offered(dialog);
  const [preferred] = labels.flatMap((wanted) => choices.filter(({ label }) => label === wanted));
  return preferred?.input ?? dialog.proceed ?? dialog.dismiss ?? choices.at(0)?.input;
}

/** Throws unless the label is on offer. */
export function exactAnswer<Action extends string, Axis extends string>(
  dialog: Dialog<Action, Axis> | undefined,
  wanted: string,
): PlayerInput<Action, Axis> {
  const choices = offered(dialog);
  const choice = choices.find(({ label }) => label === wanted);
  if (choice) return choice.input;
  const labels = choices.map(({ label }) => `"${label}"`).join(', ') || 'none';
  throw new Error(
    `"${wanted}" cannot be picked: ${dialog ? `the choices on offer are ${labels}` : 'no dialogue is open'}.`,
  );
}
