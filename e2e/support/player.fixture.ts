import { readFile } from 'node:fs/promises';
import { test as base, expect } from '@playwright/test';
import { Display, takeOverFrames } from './display.fixture.ts';

/** Works a mounted game as a user would. */
export class PlayerPage {
  constructor(page) {
    this.page = page;
    this.display = new Display(page);
    this.root = page.locator('.tl-player');
    this.hud = page.getByRole('region', { name: 'Status' });
    this.dialog = page.getByRole('dialog');
    this.notice = page.locator('.tl-notices');
  }

  button(name) {
    return this.page.getByRole('button', { name, exact: true });
  }

  /** Steps frames until a condition holds. */
  until(condition, options?) {
    return this.display.until(condition, options);
  }

  /** Steps frames until something has a text. */
  reads(locator, text: RegExp) {
    return this.until(async () => text.test((await locator.allTextContents()).join()), { about: String(text) });
  }

  /** Waits for 'start', 'play', 'menu', 'timeline' or 'crash', while the game's time stands still. */
  shows(screen) {
    return expect(this.root).toHaveAttribute('data-screen', screen);
  }

  /** Steps frames until the end screen opens. */
  async ends() {
    await this.display.untilPlayer(({ screen, status }) => screen === 'menu' && status !== 'playing');
  }

  /** Goes to a game's start screen, such as `open('pacman?seed=7&players=2')`. */
  async open(address) {
    await this.page.goto(`#/play/${address}`);
    await this.shows('start');
  }

  /** Opens a game and starts it. */
  async play(address) {
    await this.open(address);
    await this.button('Play').click();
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

  /** Steps frames until a real-time game has run this many more ticks, or has ended. */
  async waitTicks(ticks) {
    const target = (await this.tick()) + ticks;
    await this.display.untilPlayer(({ tick, status }, least) => Number(tick) >= least || status !== 'playing', target);
  }

  /** Holds keys for at least some ticks. */
  async hold(keys, ticks) {
    for (const key of [keys].flat()) await this.page.keyboard.down(key);
    await this.waitTicks(ticks);
    for (const key of [keys].flat()) await this.page.keyboard.up(key);
  }

  /** Opens the menu, and chooses one of its entries if it is named, under More if need be. */
  async menu(entry?) {
    const screen = () => this.root.getAttribute('data-screen');
    if (['play', 'timeline'].includes(await screen())) {
      await this.page.keyboard.press('KeyM');
      await this.shows('menu');
    }
    if (!entry) return;
    const named = (name) => this.dialog.getByRole('button', { name, exact: true });
    while ((await named(entry).count()) === 0 && (await named('More').count()) === 0) await named('Back').click();
    if ((await named(entry).count()) === 0) await named('More').click();
    await named(entry).click();
  }

  /** Closes the pages that are open over a menu. */
  async closePages() {
    while ((await this.button('Back').count()) > 0) await this.button('Back').click();
  }

  /** The hash of the game as it stands. Leaves the menu open. */
  async hash() {
    return (await this.recording()).segments.at(-1).checkpoints.at(-1)[1];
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
    await this.closePages();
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

export function withholdWebGL() {
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (kind, options) {
    return kind.includes('webgl') ? null : getContext.call(this, kind, options);
  };
}

/** Playwright's `test` with a `player` and a `display`, whose frames come only when a test steps them. It fails on any uncaught error in the page. */
export const test = base.extend({
  /** With 'canvas' the browser has no WebGL, which makes frames far cheaper on a machine without a GPU. */
  backend: ['webgl', { option: true }],
  context: async ({ context, backend }, use) => {
    await context.addInitScript(takeOverFrames);
    if (backend === 'canvas') await context.addInitScript(withholdWebGL);
    await use(context);
  },
  display: ({ page }, use) => use(new Display(page)),
  player: async ({ page }, use) => {
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    await use(new PlayerPage(page));
    expect(errors).toEqual([]);
  },
});

export { expect };
