import { shellOf } from '../view/stock-shell.ts';
import type { View } from '../view/view.ts';
import { english } from '../words/english.ts';
import type { OfflineWords } from '../words/words.ts';

export const REWIND_KEY = 'Backspace';

/** What a key is reserved for, so that no control can take it. */
export function reservedUse(view: View, code: string): 'menu' | 'rewind' | 'freeze' | undefined {
  const { menuKey, rewind } = shellOf(view);
  if (code === menuKey) return 'menu';
  if (code === REWIND_KEY && rewind) return 'rewind';
  return view.clockKeys?.freeze.includes(code) ? 'freeze' : undefined;
}

/** The labels of what a key does that a control may share it with. */
export function otherUses({ optionKeys, menu, clockKeys }: View, code: string, words: OfflineWords): string[] {
  return [
    ...(optionKeys?.keys[code] ? [optionKeys.label] : []),
    ...(menu?.keys?.includes(code) ? [words.menu] : []),
    ...(clockKeys?.resume.includes(code) ? [words.resume] : []),
  ];
}

/** Whether a view has a use for a key, apart from its controls. */
export function isUsedByView(view: View, code: string): boolean {
  return reservedUse(view, code) !== undefined || otherUses(view, code, english).length > 0;
}
