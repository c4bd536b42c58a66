import type { Control, PadButton } from '@tickloom/core';
import { WAY_NAMES } from '@tickloom/grid';
import type { View } from '../view/view.ts';
import { CURSOR_KEYS, PRESS_KEY } from './cursor-keys.ts';
import { isUsedByView } from './key-uses.ts';

const CURSOR_BUTTONS: readonly PadButton[] = [...WAY_NAMES, 'a'];

/**
 * The controls that the game's kits add to a view's `own`: those for the actions that have none there, without the keys
 * and buttons that the view uses for something else.
 */
export function kitControls(view: View, own: readonly Control[] | undefined): Control[] {
  // A view that lists its controls has chosen what it leaves to its pointer's cursor.
  const hasCursor = view.pointer !== undefined && own !== undefined;
  const isKeyTaken = (code: string): boolean =>
    own?.some(({ keys }) => keys.includes(code)) ||
    isUsedByView(view, code) ||
    (hasCursor && (code in CURSOR_KEYS || code === PRESS_KEY));
  const isButtonTaken = (control: Control): boolean =>
    own?.some((other) => shareButton(control, other)) ||
    (hasCursor && CURSOR_BUTTONS.some((button) => button === control.pad));

  return view.game.controls
    .filter(({ action }) => !own?.some((control) => control.action === action))
    .map((control) => ({
      ...control,
      keys: control.keys.filter((code) => !isKeyTaken(code)),
      pad: isButtonTaken(control) ? undefined : control.pad,
    }))
    .filter(({ keys, pad }) => keys.length > 0 || pad);
}

/** Throws if a key or a button that a view leaves to the kits would send two kits' actions at once. */
export function checkKitControls(view: View, own: readonly Control[] | undefined): void {
  const brought = kitControls(view, own).map((control) => ({
    ...control,
    kit: view.game.kits.find((kit) => kit.controls?.some(({ action }) => action === control.action)),
  }));
  for (const [at, first] of brought.entries()) {
    for (const second of brought.slice(at + 1).filter(({ kit }) => kit !== first.kit)) {
      const key = first.keys.find((code) => second.keys.includes(code));
      if (!key && !shareButton(first, second)) continue;
      throw new TypeError(
        `The kits "${first.kit?.name}" and "${second.kit?.name}" both use ${key ?? `the pad's ${first.pad}`}, for ` +
          `"${first.action}" and "${second.action}". Give one of these actions a control in the view.`,
      );
    }
  }
}

function shareButton(a: Control, b: Control): boolean {
  return a.pad !== undefined && a.pad === b.pad && (a.player ?? 0) === (b.player ?? 0);
}
