import { expect, test } from 'vitest';
import { counterView } from '../counter.fixture.ts';
import { defineView } from './define-view.ts';

const withKeys = (keys, changes = {}) => counterView({ controls: [{ action: 'add', label: 'Add', keys }], ...changes });

test.each([
  [['KeyM'], /"add" can never fire: KeyM opens the menu.*menuKey/],
  [['Backspace'], /Backspace rewinds.*shell.rewind/],
  [['ControlLeft'], /browser's shortcuts/],
  [['w'], /"w" is no `KeyboardEvent.code`/],
])('a control on %j is refused', (keys, reason) => {
  expect(() => defineView(withKeys(keys))).toThrow(reason);
});

test('a game may have M if it names another menu key, and Backspace if it has no rewind', () => {
  const view = withKeys(['KeyM', 'Backspace'], { shell: { menuKey: 'KeyP', rewind: false } });
  expect(defineView(view)).toBe(view);
});
