import type { Control } from '@tickloom/core';
import { WAY_NAMES } from '@tickloom/grid';
import { shellOf } from '../view/stock-shell.ts';
import type { View } from '../view/view.ts';
import { english } from '../words/english.ts';
import type { OfflineWords } from '../words/words.ts';

export const REWIND_KEY = 'Backspace';

/** The keys that a user chose, by control. */
export type Bindings = Readonly<Record<string, readonly string[]>>;

/** Names a control in stored bindings. */
export function controlId({ player = 0, action }: Control, isShared = false): string {
  return `${isShared ? 'shared/' : ''}${player}/${action}`;
}

/** The controls of so many players at one device, with the user's keys, and with the labels of `wayControls` in the user's language. */
export function boundControls(view: View, bindings: Bindings, words: OfflineWords, sharers = 1): Control[] {
  const shared = sharers > 1 ? view.sharedControls?.filter(({ player = 0 }) => player < sharers) : undefined;
  return (shared ?? view.controls).map((control) => {
    const way = WAY_NAMES.find((name) => name === control.action && english[name] === control.label);
    return {
      ...control,
      label: way ? words[way] : control.label,
      keys: bindings[controlId(control, shared !== undefined)] ?? control.keys,
    };
  });
}

/** What a key is reserved for, so that no control can take it. */
export function reservedUse(view: View, code: string): 'menu' | 'rewind' | 'freeze' | undefined {
  const { menuKey, rewind } = shellOf(view);
  if (code === menuKey) return 'menu';
  if (code === REWIND_KEY && rewind) return 'rewind';
  return view.clockKeys?.freeze.includes(code) ? 'freeze' : undefined;
}

/** The key that a key of the keypad stands for, unless something is bound to the keypad's own. */
export function twinOf(code: string, view: View, controls: readonly Control[]): string {
  const twin = code === 'NumpadEnter' ? 'Enter' : code.replace(/^Numpad(\d)$/, 'Digit$1');
  if (twin === code) return code;
  const isBound =
    controls.some(({ keys }) => keys.includes(code)) ||
    reservedUse(view, code) ||
    otherUses(view, code, english).length > 0;
  return isBound ? code : twin;
}

/** The labels of all else that a control's key does. */
export function conflictsOf(
  view: View,
  controls: readonly Control[],
  control: Control,
  code: string,
  words: OfflineWords,
): string[] {
  const rivals = controls.filter((other) => controlId(other) !== controlId(control) && other.keys.includes(code));
  return [...rivals.map((other) => labelOf(controls, other, words)), ...otherUses(view, code, words)];
}

function otherUses({ optionKeys, menu, clockKeys }: View, code: string, words: OfflineWords): string[] {
  return [
    ...(optionKeys?.keys[code] ? [optionKeys.label] : []),
    ...(menu?.keys?.includes(code) ? [words.menu] : []),
    ...(clockKeys?.resume.includes(code) ? [words.resume] : []),
  ];
}

/** A control's label, with its player if the game has controls for several. */
export function labelOf(controls: readonly Control[], { label, player = 0 }: Control, words: OfflineWords): string {
  return controls.some((control) => control.player) ? words.ofPlayer(player + 1, label) : label;
}
