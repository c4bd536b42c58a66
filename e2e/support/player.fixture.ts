import { readFile } from 'node:fs/promises';
import { test as base, expect } from '@playwright/test';

/** Works a mounted game as a user would. */
export class PlayerPage {
  constructor(page) {
    this.page = page;
    this.root = page.locator('.tl-player');
    this.hud = page.getByRole('region', { name: 'Status' });
    this.dialog = page.getByRole('dialog');
    this.notice = page.locator('.tl-notices');
  }

  button(name) {
    return this.page.getByRole('button', { name, exact: true });
  }

  /** Waits for 'start', 'play', 'menu', 'timeline' or 'crash'. */
  shows(screen) {
    return expect(this.root).toHaveAttribute('data-screen', screen);
  }

  /** Goes to a game's start screen, such as `open('pacman?seed=7&players=2')`. */
  async open(address) {
    await this.page.goto(`#/play/${address}`);
    await this.shows('start');
  }

  /** Opens a game and starts it. */
  async play(address) {
    await this.open(address);
    await this.dialog.getByRole('button', { name: /^(Play|New game)$/ }).click();
    await this.shows('play');
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Waits until the game stands at a tick. */
  standsAt(tick) {
    return expect(this.root).toHaveAttribute('data-tick', String(tick));
  }

  /** The value of one of the HUD's figures. */
  figure(label) {
    return this.hud.getByRole('listitem').filter({ hasText: label }).locator('b');
  }

  async tick() {
    return Number(await this.root.getAttribute('data-tick'));
  }

  /** Waits until a real-time game has run this many more ticks, or has ended. */
  async waitTicks(ticks) {
    const until = (await this.tick()) + ticks;
    const reached = ([root, tick]) => Number(root.dataset.tick) >= tick || root.dataset.status !== 'playing';
    await this.page.waitForFunction(reached, [await this.root.elementHandle(), until]);
  }

  /** Holds keys for at least some ticks. */
  async hold(keys, ticks) {
    for (const key of [keys].flat()) await this.page.keyboard.down(key);
    await this.waitTicks(ticks);
    for (const key of [keys].flat()) await this.page.keyboard.up(key);
  }

  /** Opens the menu, and one of its entries if it is named. */
  async menu(entry) {
    if ((await this.root.getAttribute('data-screen')) !== 'menu') await this.page.keyboard.press('KeyM');
    await this.shows('menu');
    if (entry) await this.dialog.getByRole('button', { name: entry, exact: true }).click();
  }

  /** The hash that the menu shows. Leaves the menu open. */
  async hash() {
    await this.menu();
    return this.page.locator('[data-hash]').textContent();
  }

  /** Clicks a button and returns the text of the file that it downloads. */
  async download(name) {
    const [file] = await Promise.all([this.page.waitForEvent('download'), this.button(name).click()]);
    return readFile(await file.path(), 'utf8');
  }

  /** The exported run, parsed: `state.components.Position.fields.x` and so on. Leaves the menu open. */
  async recording() {
    await this.menu('Save and load');
    const text = await this.download('Export this game');
    await this.button('Back').click();
    return JSON.parse(text);
  }

  /** Saves under a name, reloads the page and continues. Returns the hashes before and after. */
  async saveAndResume() {
    const before = await this.hash();
    await this.menu('Save and load');
    await this.button('Save').click();
    await expect(this.page.getByRole('alert')).toContainText('Saved as');
    await this.page.reload();
    await this.button('Continue').click();
    await this.shows('play');
    return { before, after: await this.hash() };
  }

  /** Drops a file on the game, or on the page if none is mounted. */
  async drop(name, contents) {
    const dataTransfer = await this.page.evaluateHandle(
      ([name, bytes]) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([Uint8Array.from(atob(bytes), (byte) => byte.charCodeAt(0))], name));
        return transfer;
      },
      [name, Buffer.from(contents).toString('base64')],
    );
    const target = (await this.root.count()) > 0 ? this.root : this.page.locator('body');
    await target.dispatchEvent('drop', { dataTransfer });
  }
}

function withholdWebGL() {
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (kind, options) {
    return kind.includes('webgl') ? null : getContext.call(this, kind, options);
  };
}

/** Playwright's `test` with a `player`. It fails on any uncaught error in the page. */
export const test = base.extend({
  /** With 'canvas' the browser has no WebGL, which makes frames far cheaper on a machine without a GPU. */
  backend: ['webgl', { option: true }],
  context: async ({ context, backend }, use) => {
    if (backend === 'canvas') await context.addInitScript(withholdWebGL);
    await use(context);
  },
  player: async ({ page }, use) => {
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    await use(new PlayerPage(page));
    expect(errors).toEqual([]);
  },
});

export { expect };
