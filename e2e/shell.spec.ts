import { loadHarness, openHarness } from './support/harness.fixture.ts';
import { expect, test } from './support/player.fixture.ts';

test.use({ backend: 'canvas', viewport: { width: 720, height: 480 } });

/** Mounts the beads game, changed by a function that runs in the page. It is then `window.game` there. */
async function mount(page, change, { shadowMode = undefined } = {}) {
  await loadHarness(page, '?games=0');
  await page.evaluate(`window.changes = (${change})(harness)`);
  await page.evaluate((mode) => {
    const host = document.querySelector('main').appendChild(document.createElement('div'));
    const element = mode ? host.attachShadow({ mode }).appendChild(document.createElement('div')) : host;
    element.style.height = '100%';
    window.game = harness.mountGame(element, { ...harness.beads, ...changes }, { onExit() {} });
    window.heard = [];
    for (const name of ['screen', 'end']) game.on(name, (detail) => heard.push(detail));
    return game.ready;
  }, shadowMode);
}

const beadsOf = (page) => page.evaluate(() => Object.values(game.simulation.stats())[0]);

test('without a start screen a game plays at once, and goes on after a reload', async ({ page, player }) => {
  const shell = () => ({ shell: { start: false } });
  await mount(page, shell);
  await player.shows('play');
  await player.press('Space');
  await player.waitTicks(3);
  const tick = await player.tick();
  await mount(page, shell);
  await player.shows('play');
  await player.standsAt(tick);
  expect(await page.evaluate('heard')).toEqual(['play']);
});

test('a page draws its own title screen, drives the game and hears how it ends', async ({ page, player }) => {
  await mount(page, () => ({ shell: { start: 'page', end: false } }));
  await player.press('Enter', 'KeyM');
  await expect(player.root.getByRole('button')).toHaveCount(0);
  await page.evaluate(() => {
    game.newGame({ preset: 'bold' });
    for (const action of ['add', 'win']) game.send(action);
  });
  await player.waitTicks(2);
  await player.display.frames(20);
  await page.evaluate(() => game.quit());
  const end = { status: 'won', reason: 'Τέλος.', stats: { χάντρες: 5 }, score: 5 };
  expect(await page.evaluate('heard')).toEqual(['start', 'play', end, 'start']);

  await mount(page, () => ({}));
  expect(await beadsOf(page), 'what is carried').toBe(5);
});

test('a game chooses its menu and its key, and drops rewind and the developer tools', async ({ page, player }) => {
  await mount(page, ({ beads }) => {
    const gift = { label: 'Gift', choose: (game) => [game.send('add'), game.play()] };
    const shell = { rewind: false, developerTools: false, hud: 'over', menuKey: 'KeyP', menu: [gift, 'title', 'more'] };
    return { shell, controls: [...beads.controls, { action: 'add', label: 'More', keys: ['KeyM', 'Backspace'] }] };
  });
  await player.button('Play').click();
  await player.press('KeyM', 'Backspace', 'KeyP');
  await expect(player.dialog.getByRole('button')).toHaveText(['Gift', 'Title screen', 'More']);
  await player.button('More').click();
  await expect(player.dialog).not.toContainText(/Timeline|Inspector/);
  await player.menu('Back');
  await player.button('Gift').click();
  await player.press('KeyM', 'Backspace');
  await player.waitTicks(5);
  expect(await beadsOf(page)).toBe(3);
  await expect(player.button('Rewind')).toHaveCount(0);
  expect(await page.getByRole('application').boundingBox()).toEqual(await player.root.boundingBox());
});

test('CSS properties from the page set colours and fonts', async ({ page, player }) => {
  await mount(page, () => ({}));
  const content = 'main { --tickloom-accent: rgb(1, 2, 3); --tickloom-card: rgb(4, 5, 6); --tickloom-font: serif }';
  await page.addStyleTag({ content });
  await expect(player.button('Play')).toHaveCSS('background-color', 'rgb(1, 2, 3)');
  await expect(player.button('Play')).toHaveCSS('font-family', 'serif');
  await expect(player.dialog).toHaveCSS('background-color', 'rgb(4, 5, 6)');
});

test('in an open shadow root, a game is styled and its menus take the arrows', async ({ page, player }) => {
  await mount(page, () => ({}), { shadowMode: 'open' });
  await expect(player.button('Play')).toHaveCSS('background-color', 'rgb(255, 209, 102)');
  await player.press('Enter', 'KeyM', 'ArrowDown');
  await expect(player.button('Restart')).toBeFocused();
  await page.getByLabel('Comment').pressSequentially('m m');
  await player.shows('menu');
});

test('in a closed shadow root, a game takes keys', async ({ page, player, display }) => {
  await mount(page, () => ({}), { shadowMode: 'closed' });
  await player.press('Enter', 'Space');
  await display.until(async () => (await beadsOf(page)) === 1);
});

test('in a frame without storage or forms, one line says so and nothing covers the game', async ({ page }) => {
  await loadHarness(page, '?games=0');
  await page.locator('main').evaluate((main) => {
    main.innerHTML = '<iframe sandbox="allow-scripts" src="index.html" style="width: 100%; height: 100%"></iframe>';
  });
  const frame = page.frameLocator('iframe');
  await expect(frame.getByRole('dialog')).toContainText('does not let games be saved');
  await frame.getByRole('button', { name: 'Play' }).click();
  await frame.locator('body').evaluate(() => showFrames(30, 0.1));
  await frame.getByRole('button', { name: 'Menu' }).click();
  await frame.getByRole('button', { name: 'Options' }).click();
  await frame.getByLabel('Mute').check();
  await expect(frame.locator('.tl-player')).toHaveAttribute('data-tick', '58');
  await expect(frame.getByRole('alert')).toBeEmpty();
});

test('two games in a page share no id', async ({ page }) => {
  await openHarness(page, '?games=2');
  await expect(page.getByRole('dialog')).toHaveCount(2);
  const ids = await page.locator('[id]').evaluateAll((all) => all.map(({ id }) => id));
  expect(new Set(ids).size).toBe(ids.length);
});

test('a file picker takes any binary file beside an ending that iOS may not know', async ({ page, player }) => {
  await mount(page, () => ({}));
  await player.button('Σχέδια').click();
  await expect(page.locator('[type=file]')).toHaveAttribute('accept', '.σχέδιο,application/octet-stream');
});

test('in French, the page says so', async ({ page, player }) => {
  await mount(page, ({ french }) => ({ words: french }));
  await expect(player.root).toHaveAttribute('lang', 'fr');
  await expect(player.dialog).toContainText(/Se déplacer.*Espace.*Jouer/);
});

test('under a pseudo-language, no screen shows or speaks a word of English', async ({ page, player }) => {
  // Each word becomes its key, in letters that are not Latin. Names of keys and technical details are left out.
  await mount(page, ({ english }) => {
    window.hidden = (key) => key.replace(/[a-z]/gi, (letter) => String.fromCodePoint(letter.charCodeAt(0) + 0xfee0));
    const withoutArguments = ['keyName', 'gamepadButton', 'notRecording', 'recordingDamaged'];
    const words = Object.entries(english).map(([key, word]) => [
      key,
      typeof word === 'string'
        ? hidden(key)
        : (...given) =>
            [hidden(key), ...(withoutArguments.includes(key) ? [] : given.filter((it) => typeof it === 'string'))].join(
              ' ',
            ),
    ]);
    return { words: { ...Object.fromEntries(words), lang: 'ar' } };
  });
  const escaped = new Set();
  /** Clicks the buttons that these words begin, and reads all that is shown or spoken after each. */
  async function choose(...keys) {
    const texts = await player.root.evaluate(async (root, keys) => {
      const read = () => [
        root.textContent.replace(root.querySelector('[data-hash]')?.textContent, '').replaceAll('µs', ''),
        ...[...root.querySelectorAll('*')].flatMap((element) =>
          ['aria-label', 'aria-valuetext', 'title', 'placeholder', 'alt'].map((name) => element.getAttribute(name)),
        ),
      ];
      const texts = read();
      for (const key of keys) {
        const isNamed = (button) => (button.ariaLabel ?? button.textContent).split(' ')[0] === hidden(key);
        const button = [...root.querySelectorAll('button:not([inert] *)')].find(isNamed);
        if (!button) throw new Error(`There is no button "${key}".`);
        button.click();
        await new Promise((resolve) => setTimeout(resolve));
        texts.push(...read());
      }
      return texts;
    }, keys);
    for (const word of texts.join(' ').match(/[a-z]+/gi) ?? []) escaped.add(word);
  }
  const look = () => choose();
  async function press(...keys) {
    for (const key of keys) {
      await player.press(key);
      await player.display.frames(2);
      await look();
    }
  }

  await expect(player.root).toHaveAttribute('dir', 'rtl');
  await choose('settings');
  await player.root.getByRole('spinbutton').fill('99');
  await choose('back', 'play');
  await press('Space', 'KeyF', 'KeyR');
  await page.keyboard.down('Backspace');
  await look();
  await page.keyboard.up('Backspace');
  await choose('details', 'back', 'menu', 'options');
  await player.root.getByRole('combobox').last().selectOption('shown');
  await choose('back', 'more', 'help', 'back', 'keys', 'binding');
  await press('KeyM');
  await choose('binding');
  await press('Space');
  await choose('defaults', 'back', 'scores', 'back', 'saves', 'save');
  await expect(player.root.getByRole('listitem').getByRole('button')).toHaveCount(7);
  await choose('back', 'inspector');
  await page.locator('[data-hash]').waitFor();
  await choose('closeInspector', 'takeOver');
  await player.drop('α.tickloom', '{');
  await expect(player.notice).not.toBeEmpty();
  await look();
  await player.drop('β.σχέδιο', 'β');
  await expect(player.dialog).toContainText('Μικρό');
  await choose('play');
  await press('KeyV');
  await player.ends();
  await choose('more', 'share', 'scores', 'back', 'back', 'restart');
  await press('KeyT');
  await player.shows('crash');
  expect([...escaped]).toEqual([]);
});
