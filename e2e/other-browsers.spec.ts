import { expect, test } from '@playwright/test';
import { GAMES } from './support/games.fixture.ts';
import { openFirefox, openWebKit } from './support/other-browsers.fixture.ts';

for (const [name, open] of Object.entries({ Firefox: openFirefox, WebKit: openWebKit })) {
  test.describe(`in ${name}`, () => {
    let browser: Awaited<ReturnType<typeof open>>;
    test.beforeAll(async () => {
      browser = await open();
    });
    test.afterAll(() => browser?.close());

    const read = (key) => browser.evaluate(`document.querySelector('.tl-player')?.dataset.${key}`);
    const until = (probe) => expect.poll(probe, { intervals: [100] });

    for (const { id } of GAMES) {
      test(`${id} starts, plays, saves and continues after a reload`, async ({ baseURL }) => {
        // The query makes each game a page of its own.
        await browser.goto(`${baseURL}?${id}#/play/${id}?seed=7`);
        await until(() => read('screen')).toBe('start');
        await until(() => browser.evaluate('document.activeElement.textContent')).toMatch(/^Play/);
        await browser.press('Enter');
        await until(() => read('screen')).toBe('play');
        for (const key of ['ArrowLeft', 'ArrowUp', 'ArrowRight']) await browser.press(key);
        await until(async () => Number(await read('tick'))).toBeGreaterThan(1);
        await browser.press('m');
        await until(() => read('screen')).toBe('menu');
        const tick = await read('tick');

        await browser.reload();
        const button = `[...document.querySelectorAll('button')].find((it) => it.textContent.startsWith('Continue'))`;
        // It is there, but disabled, while the picture is still loading.
        await until(() => browser.evaluate(`${button}?.disabled`)).toBe(false);
        await browser.evaluate(`${button}.click()`);
        await until(() => read('screen')).toBe('play');
        expect([await read('tick'), await read('status')]).toEqual([tick, 'playing']);
      });
    }
  });
}
