import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { expect } from '@playwright/test';
import puppeteer from 'puppeteer-core';

// Playwright drives only its own patched builds of Firefox and WebKit. These are the builds that people have.
// Each gives `goto(url)`, `reload()`, `evaluate(expression)`, `press(key)` and `close()`.

const [WIDTH, HEIGHT] = [640, 480];
const run = (command, ...args) => execFileSync(command, args, { encoding: 'utf8' }).trim();

/** With no names to look up, Firefox can reach only the address that a test gives it in numbers. */
const NO_BACKGROUND_NETWORKING = {
  'network.dns.disabled': true,
  'network.trr.mode': 5,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'dom.push.connection.enabled': false,
};

/** Debian's firefox-esr, unless `FIREFOX` names another. */
export async function openFirefox() {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: process.env.FIREFOX ?? run('which', 'firefox-esr'),
    extraPrefsFirefox: NO_BACKGROUND_NETWORKING,
    defaultViewport: { width: WIDTH, height: HEIGHT },
    timeout: 120_000,
  });
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: (expression) => page.evaluate(expression),
    press: (key) => page.keyboard.press(key),
    close: () => browser.close(),
  };
}

/** WebDriver's code points for the keys that have no character. */
const KEYS = { Enter: '\uE006', ArrowLeft: '\uE012', ArrowUp: '\uE013', ArrowRight: '\uE014', ArrowDown: '\uE015' };

/** The MiniBrowser of Debian's webkit2gtk-driver, on a virtual screen. It makes no requests of its own. */
export async function openWebKit() {
  const port = await freePort();
  const driver = spawn(
    'xvfb-run',
    ['-a', '-s', `-screen 0 ${WIDTH}x${HEIGHT}x24`, 'WebKitWebDriver', `--port=${port}`],
    {
      // In a process group of its own, so that the screen, the driver and the browser end together.
      detached: true,
      stdio: 'ignore',
    },
  );
  await once(driver, 'spawn');
  const stop = () => process.kill(-driver.pid);

  async function send(method, path, body) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit refused ${path}: ${value.error} ${value.message}`);
    return value;
  }

  try {
    await expect(() => send('GET', '/status')).toPass({ timeout: 60_000 });
    // Without options, the driver starts the MiniBrowser that was built with it, for automation.
    const { sessionId } = await send('POST', '/session', { capabilities: {} });
    const command = (name, body = {}) => send('POST', `/session/${sessionId}/${name}`, body);
    const strokes = (key) => ['keyDown', 'keyUp'].map((type) => ({ type, value: KEYS[key] ?? key }));
    return {
      goto: (url) => command('url', { url }),
      reload: () => command('refresh'),
      evaluate: (expression) => command('execute/sync', { script: `return ${expression}`, args: [] }),
      press: (key) => command('actions', { actions: [{ type: 'key', id: 'keyboard', actions: strokes(key) }] }),
      close: () => send('DELETE', `/session/${sessionId}`).finally(stop),
    };
  } catch (error) {
    stop();
    throw error;
  }
}

async function freePort() {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}
