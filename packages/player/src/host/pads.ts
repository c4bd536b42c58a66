import type { Point } from '@tickloom/grid';
import { steerFocus } from '../input/focus.ts';
import { type GamepadButton, Gamepads } from '../input/gamepads.ts';
import { padControls, waysOfLean } from '../input/pad.ts';
import type { Control, PadButton } from '../view/controls.ts';
import type { Attention } from './attention.ts';
import type { Host } from './host.ts';

/** Presses or releases whatever a button of a gamepad or of the touch pad is bound to. */
export function workPad(host: Host, source: string, controls: readonly Control[], isDown: boolean): void {
  if (!isDown) host.input.release(source);
  else {
    for (const control of controls) host.input.press(source, control);
    host.nudge();
  }
}

/** Routes gamepads to the game or its menus. Call what it returns once a frame. */
export function listenToGamepads(host: Host, attention: Attention): (seconds: number) => void {
  // In a game with fewer players than gamepads, any of them plays.
  const controlsOf = (seat: number): Control[] =>
    padControls(host.choices.controls, seat < host.input.players ? seat : 0);
  const held = new Set<GamepadButton>();
  let stick: Point | undefined;

  function changed(seat: number, button: GamepadButton, isDown: boolean): void {
    if (isDown && !attention.isOurs) return;
    if (isDown) host.speaker.wake();
    const source = `gamepad/${seat}/${button}`;
    const dialog = attention.root.querySelector('[role=dialog]');
    if (isDown) held.add(button);
    else held.delete(button);

    if (button === 'rewind') host.setRewinding(isDown);
    else if (!isDown) host.input.release(source);
    else if (host.screen !== 'play') {
      if (button === 'b' || button === 'menu') host.back();
      else if (dialog) steerFocus(dialog, button);
    } else if (button === 'menu') host.show('menu');
    else {
      const controls = controlsOf(seat).filter(({ pad }) => pad === button);
      if (button === 'a' && controls.length === 0) host.pointer.press(source);
      workPad(host, source, controls, true);
    }
  }

  const gamepads = new Gamepads({
    changed,
    leaned(seat, lean): PadButton[] {
      if (waysOfLean(lean, []).length > 0) stick = lean;
      return waysOfLean(lean, host.screen === 'play' ? controlsOf(seat) : []);
    },
  });

  return (seconds) => {
    stick = undefined;
    gamepads.poll();
    if (host.screen !== 'play' || held.size === 0) return;
    const along = (less: GamepadButton, more: GamepadButton): number => Number(held.has(more)) - Number(held.has(less));
    host.pointer.steer(stick ?? { x: along('left', 'right'), y: along('up', 'down') }, seconds);
  };
}
