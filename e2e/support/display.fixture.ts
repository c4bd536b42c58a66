/** A test that has not got there after this many frames, or this long, never will. */
const PATIENCE = { frames: 5000, milliseconds: 45_000 };
/** The longest frame that a game plays in full. The HUD follows every frame of 0.1 s or more. */
const LONG_FRAME = 0.25;

/**
 * Runs in the page. The display's frames are a player's only source of time, so this is its clock.
 * `page.waitForFunction` polls on frames too, so use `expect.poll` in its place.
 */
export function takeOverFrames() {
  const waiting = new Map();
  let lastId = 0;
  let now = 0;
  window.requestAnimationFrame = (callback) => {
    waiting.set(++lastId, callback);
    return lastId;
  };
  window.cancelAnimationFrame = (id) => waiting.delete(id);
  window.showFrames = async (count, seconds) => {
    for (let frame = 0; frame < count; frame++) {
      now += seconds * 1000;
      const due = [...waiting.values()];
      waiting.clear();
      for (const callback of due) callback(now);
      await null;
    }
  };
}

/** A display that shows a frame only when told to, so that a real-time game goes the same way on any machine. */
export class Display {
  constructor(page) {
    this.page = page;
  }

  /** For tests about time itself, which say how much passes. A game's very first frame takes none. */
  frames(count = 1, seconds = 0.1) {
    return this.page.evaluate((args) => window.showFrames(...args), [count, seconds]);
  }

  /** Shows frames until a condition holds. */
  async until(condition, { seconds = LONG_FRAME, about = String(condition) } = {}) {
    const deadline = Date.now() + PATIENCE.milliseconds;
    while (!(await condition())) {
      if (Date.now() > deadline) throw new Error(`This never came true: ${about}`);
      await this.frames(1, seconds);
    }
  }

  /** The same for a condition on the player's `data-` attributes. It runs in the page, which is far quicker. */
  async untilPlayer(condition, argument?) {
    const loop = async (root, holds, argument, frames) => {
      for (let left = frames; left > 0; left--) {
        if (holds(root.dataset, argument)) return;
        await window.showFrames(1, 0.1);
      }
      throw new Error(`This never came true: ${holds}`);
    };
    const source = `(${loop})(root, ${condition}, ${JSON.stringify(argument)}, ${PATIENCE.frames})`;
    await this.page.locator('.tl-player').evaluate(new Function('root', `return ${source}`));
  }
}
