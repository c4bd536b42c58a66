import { test as base } from './player.fixture.ts';

const BUTTONS = { a: 0, b: 1, x: 2, y: 3, l: 4, r: 5, rewind: 6, menu: 9, up: 12, down: 13, left: 14, right: 15 };

/** One gamepad of the standard mapping. The page sees each change in a frame of its own. */
class Gamepad {
  index = 0;

  constructor(display) {
    this.display = display;
  }

  async #show(pads) {
    await this.display.page.evaluate((shown) => {
      navigator.getGamepads = () => shown;
    }, pads);
    await this.display.frames();
  }

  /** Holds just these buttons, and leans the stick. */
  hold(names = [], axes = [0, 0]) {
    const down = names.map((name) => BUTTONS[name]);
    const buttons = Array.from({ length: 17 }, (_, button) => ({ pressed: down.includes(button) }));
    return this.#show([...Array(this.index).fill(null), { index: this.index, buttons, axes }]);
  }

  async press(...names) {
    for (const name of names) for (const held of [[], [name], []]) await this.hold(held);
  }

  /** Presses down until a control has the focus. */
  async reach(control) {
    await control.waitFor();
    for (let presses = 0; presses < 40; presses++) {
      if (await control.evaluate((element) => element === document.activeElement)) return;
      await this.press('down');
    }
    throw new Error(`A gamepad cannot reach ${control}.`);
  }

  async choose(control) {
    await this.reach(control);
    await this.press('a');
  }

  unplug() {
    return this.#show([null]);
  }
}

/** A finger that can stay down, which Playwright's own `tap` cannot. */
class Finger {
  constructor(session) {
    this.session = session;
  }

  async #touch(type, ...controls) {
    const boxes = await Promise.all(controls.map((control) => control?.boundingBox()));
    const touchPoints = boxes.flatMap((box, id) =>
      box ? { id, x: box.x + box.width / 2, y: box.y + box.height / 2 } : [],
    );
    await this.session.send('Input.dispatchTouchEvent', { type, touchPoints });
  }

  /** Taps one control with a second finger, while this one stays on another. */
  async tapWithAnother(held, tapped) {
    await this.#touch('touchStart', held, tapped);
    await this.#touch('touchEnd', undefined, tapped);
  }

  down = (control) => this.#touch('touchStart', control);
  slide = (control) => this.#touch('touchMove', control);
  up = () => this.#touch('touchEnd');
  cancel = () => this.#touch('touchCancel');
}

/** `test` with a `gamepad` and a `finger`. */
export const test = base.extend({
  gamepad: ({ display }, use) => use(new Gamepad(display)),
  finger: async ({ page, context }, use) => use(new Finger(await context.newCDPSession(page))),
});

export const PHONES = {
  upright: { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true },
  sideways: { viewport: { width: 844, height: 390 }, hasTouch: true, isMobile: true },
};

export function hideTab(page) {
  return page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
    delete document.hidden;
  });
}

export { expect } from './player.fixture.ts';
