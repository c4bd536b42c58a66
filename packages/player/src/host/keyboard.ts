import { MENU_KEY, REWIND_KEY } from '../input/bindings.ts';
import { cycleFocus, isFormField } from '../input/focus.ts';
import type { Attention } from './attention.ts';
import type { Host } from './host.ts';

const FOCUS_STEPS: Readonly<Record<string, number>> = { ArrowUp: -1, ArrowLeft: -1, ArrowDown: 1, ArrowRight: 1 };
const CONFIRM_KEYS = ['Enter', 'NumpadEnter', 'Space'];

/** Routes keys to the game or its menus. It leaves browser shortcuts, forms and the rest of the page alone. */
export function listenToKeyboard(host: Host, attention: Attention, signal: AbortSignal): void {
  const { root } = attention;
  function onKeyDown(event: KeyboardEvent): void {
    const { target, code, ctrlKey, metaKey, altKey, shiftKey } = event;
    // While Cmd is down, macOS sends no keyup.
    if (metaKey) host.releaseAll();
    const isOurs = target === document.body ? attention.isOurs : target instanceof Node && root.contains(target);
    if (!isOurs || event.defaultPrevented || ctrlKey || metaKey || altKey || (code === 'Tab' && shiftKey)) return;
    if (isFormField(target) && code !== 'Escape') return;
    if (host.screen === 'play' ? inPlay(host, event) : inMenus(host, root, event)) event.preventDefault();
  }

  function onKeyUp({ code }: KeyboardEvent): void {
    host.input.release(code);
    host.pointer.heldKeys.delete(code);
    if (code === REWIND_KEY) host.setRewinding(false);
  }

  window.addEventListener('keydown', onKeyDown, { signal });
  window.addEventListener('keyup', onKeyUp, { signal });
}

/** Returns whether the key was used. */
function inPlay(host: Host, { code, repeat, target }: KeyboardEvent): boolean {
  const { view, choices } = host;
  const isOnControl = target instanceof Element && target.matches('button, a, input, summary');
  if (isOnControl && (code === 'Tab' || CONFIRM_KEYS.includes(code))) return false;
  if (code === REWIND_KEY) {
    host.setRewinding(true);
    return true;
  }
  const controls = choices.controls.filter(({ keys }) => keys.includes(code));
  const opensMenu = code === 'Escape' || view.menu?.keys?.includes(code);
  if (code === MENU_KEY || (opensMenu && controls.length === 0)) {
    if (!repeat) host.show('menu');
    return true;
  }
  if (host.pace === 'frozen' ? view.clockKeys?.resume.includes(code) : view.clockKeys?.freeze.includes(code)) {
    if (!repeat) host.setPace(host.pace === 'frozen' ? 'running' : 'frozen');
    return true;
  }
  const options = view.optionKeys?.keys[code];
  if (options) choices.setOptions(options);
  for (const control of controls) host.input.press(code, control, { isRepeat: repeat });
  const isUsed = controls.length > 0 || options !== undefined || host.pointer.takeKey(code, repeat);
  // A key that is still down from the menu must not end the wait, but holding one does run a frozen game.
  if (!repeat || host.pace === 'frozen') host.nudge();
  return isUsed;
}

function inMenus(host: Host, root: HTMLElement, { code, repeat }: KeyboardEvent): boolean {
  const dialog = root.querySelector('[role=dialog]');
  // A key that is still down from the game must not work the menu that has just opened.
  if (repeat && host.screen !== 'timeline' && code !== 'Tab') return code in FOCUS_STEPS || CONFIRM_KEYS.includes(code);
  if (code in FOCUS_STEPS && dialog) cycleFocus(dialog, FOCUS_STEPS[code]);
  else if (code === 'Escape' || code === MENU_KEY) host.back();
  else if (code === REWIND_KEY && host.screen === 'menu' && !host.page) host.setRewinding(true);
  else return false;
  return true;
}
