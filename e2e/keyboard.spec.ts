import { expect, hideTab, test } from './support/devices.fixture.ts';
import { openHarness, playYard } from './support/harness.fixture.ts';

test.use({ backend: 'canvas', viewport: { width: 640, height: 400 } });

/** Presses a key as a layout other than the test machine's reports it. Resolves to whether the game took it. */
function typeKey(page, init) {
  return page.evaluate((init) => {
    const send = (type) =>
      document.activeElement.dispatchEvent(new KeyboardEvent(type, { ...init, bubbles: true, cancelable: true }));
    return [!send('keydown'), send('keyup')][0];
  }, init);
}

test('a held key is released when the window loses the focus', async ({ page, player, display }) => {
  await playYard(player);
  await page.keyboard.down('KeyD');
  await display.frames(2);
  await page.evaluate(() => window.dispatchEvent(new Event('blur')));
  await display.frames(5);
  await player.standsAt(12);
  await expect(player.figure('rights')).toHaveText('2');
});

test('a hidden tab pauses and lets go of the keys, and a minute away brings no burst', async ({
  page,
  player,
  display,
}) => {
  await playYard(player);
  await page.keyboard.down('KeyD');
  await display.frames(2);
  await hideTab(page);
  await player.shows('menu');
  await display.frames(5);
  await player.button('Resume').click();
  await display.frames(1, 60);
  await display.frames();
  await player.standsAt(4);
  await expect(player.figure('rights')).toHaveText('2');
});

test('every display rate gives the same tick rate', async ({ player, display }) => {
  await playYard(player);
  await display.frames();
  for (const [index, hertz] of [30, 60, 144, 240].entries()) {
    await display.frames(hertz, 1 / hertz);
    await display.frames();
    await player.standsAt(22 * (index + 1));
  }
});

test('a tap fires once, with 0, 1 or 4 ticks in its frame', async ({ player, display }) => {
  await playYard(player);
  await display.frames();
  for (const [index, seconds] of [0, 0.05, 0.2].entries()) {
    await player.press('Space', 'KeyD');
    await display.frames(1, seconds);
    await display.frames(2);
    for (const figure of ['taps', 'rights']) await expect(player.figure(figure)).toHaveText(String(index + 1));
  }
});

test('keys work by their place, on Dvorak, Cyrillic or with Caps Lock', async ({ page, player, display }) => {
  await playYard(player);
  await display.frames();
  for (const key of ['e', 'в', 'D']) {
    await typeKey(page, { code: 'KeyD', key });
    await display.frames();
  }
  await typeKey(page, { code: 'KeyH', key: 'd' });
  await display.frames();
  await expect(player.figure('rights')).toHaveText('3');
});

test('keys are named as an AZERTY keyboard prints them', async ({ page, player }) => {
  await page.addInitScript(() => {
    navigator.keyboard.getLayoutMap = async () => new Map(Object.entries({ KeyW: 'z', KeyA: 'q', KeyM: ',' }));
  });
  await openHarness(page);
  await expect(player.dialog).toContainText(/Move.*ZQSD.*Menu,/);
});

test('browser shortcuts and the page’s own form are left alone', async ({ page, player, display }) => {
  await playYard(player);
  for (const modifier of ['ctrlKey', 'metaKey', 'altKey']) {
    expect(await typeKey(page, { code: 'KeyD', key: 'd', [modifier]: true })).toBe(false);
  }
  await page.getByLabel('Comment').click();
  await player.press('d', 'Space', 'm', 't', 'x', 'Backspace');
  await display.frames(3);
  await expect(page.getByLabel('Comment')).toHaveValue('d mt');
  await player.standsAt(4);
  await expect(player.hud).toContainText(/taps 0.*rights 0/);
});

test('a bound Tab is captured only during play, and Shift+Tab always leaves', async ({ page, player, display }) => {
  await player.play('diggerman?seed=7');
  await display.frames();
  await player.press('Tab');
  await expect(page.getByRole('application')).toBeFocused();
  await player.press('Shift+Tab');
  await expect(player.button('Menu')).toBeFocused();
  await player.press('Enter', 'Tab');
  await expect(player.button('Restart')).toBeFocused();
});

test('the arrows go round the menu, and Back returns to the entry that was chosen', async ({ player }) => {
  await player.play('flatulans?seed=7');
  await player.press('KeyM', 'ArrowUp');
  await expect(player.button('More')).toBeFocused();
  await player.press('NumpadEnter', 'ArrowRight', 'Space');
  await expect(player.dialog).toHaveAccessibleName('Settings');
  await player.press('Escape');
  await expect(player.button('Settings')).toBeFocused();
  await player.press('Escape');
  await expect(player.button('More')).toBeFocused();
});

test('up and down go through a form without changing it, and left and right adjust', async ({ page, player }) => {
  const values = () => player.dialog.locator('input, select').evaluateAll((all) => all.map(({ value }) => value));
  await player.play('flatulans?seed=7');
  for (const name of ['Settings', 'Options']) {
    await player.menu(name);
    const before = await values();
    for (const key of ['ArrowDown', 'ArrowUp']) await player.press(...Array(12).fill(key));
    expect(await values()).toEqual(before);
    await expect(player.button('Back')).toBeFocused();
  }
  await page.getByLabel('Volume').press('ArrowLeft');
  await expect(player.dialog).toContainText('75%');
  await player.button('Defaults').click();
  await expect(player.dialog).toContainText('80%');
});

test('the keypad’s Enter and digits do what their twins do', async ({ page, player }) => {
  await player.play('flatulans?seed=7');
  await player.press('NumpadEnter');
  await player.standsAt(1);
  await player.play('pacman?seed=7');
  const options = () => page.evaluate(() => localStorage.getItem('tickloom/games/pacman'));
  await player.press('Digit3');
  const byDigit = await options();
  await player.press('Digit1', 'Numpad3');
  expect(await options()).toBe(byDigit);
});

test('a key is rebound for good, with conflicts shown and the menu’s key refused', async ({ page, player }) => {
  const rebind = async (name, code) => {
    await player.button(name).click();
    await player.press(code);
  };
  await player.play('flatulans?seed=7');
  await player.menu('Keys');
  await rebind('Preach: Space', 'KeyM');
  await expect(player.dialog).toContainText('M is kept for the menu');
  await rebind('Preach: Space', 'KeyW');
  await expect(player.dialog).toContainText(/W is also “Preach”.*W is also “Up”/);
  await rebind('Preach: W', 'KeyE');
  await expect(player.dialog).not.toContainText('Conflict');

  await page.reload();
  await expect(player.dialog).toContainText(/PreachE/);
  await player.button('Play').click();
  await player.press('Space', 'KeyE');
  await player.standsAt(1);
  await player.menu('Keys');
  await player.button('Defaults').click();
  await expect(player.button('Preach: Space')).toBeVisible();
});
