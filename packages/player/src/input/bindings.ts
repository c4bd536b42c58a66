import type { Control } from '../view/controls.ts';
import type { View } from '../view/view.ts';

export const MENU_KEY = 'KeyM';
export const REWIND_KEY = 'Backspace';

/** The keys that a user chose, by control. */
export type Bindings = Readonly<Record<string, readonly string[]>>;

/** Names a control in stored bindings. */
export function controlId({ player = 0, action }: Control): string {
  return `${player}/${action}`;
}

export function boundControls(view: View, bindings: Bindings): Control[] {
  return view.controls.map((control) => ({ ...control, keys: bindings[controlId(control)] ?? control.keys }));
}

/** What a key is reserved for, so that no control can take it. */
export function reservedUse(view: View, code: string): string | undefined {
  if (code === MENU_KEY) return 'the menu';
  if (code === REWIND_KEY) return 'rewind';
  if (view.clockKeys?.freeze.includes(code)) return 'freeze';
  return undefined;
}

/** The labels of all else that a control's key does. */
export function conflictsOf(view: View, controls: readonly Control[], control: Control, code: string): string[] {
  const rivals = controls.filter((other) => controlId(other) !== controlId(control) && other.keys.includes(code));
  return [
    ...rivals.map((other) => labelOf(controls, other)),
    ...(view.optionKeys?.keys[code] ? [view.optionKeys.label] : []),
    ...(view.menu?.keys?.includes(code) ? ['Menu'] : []),
    ...(view.clockKeys?.resume.includes(code) ? ['Resume'] : []),
  ];
}

/** A control's label, with its player if the game has controls for several. */
export function labelOf(controls: readonly Control[], { label, player = 0 }: Control): string {
  return controls.some((control) => control.player) ? `Player ${player + 1}: ${label}` : label;
}
