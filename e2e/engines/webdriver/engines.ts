import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Builder, type WebDriver } from 'selenium-webdriver';
import { waitForServer } from 'selenium-webdriver/http/util.js';
import which from 'which';
import { freePort, makeTempFolder } from '#server/testing/product.ts';
import { findGeckodriver } from '../../../scripts/tasks/find-engines.ts';

const START_MS = 60_000;

export interface Size {
  width: number;
  height: number;
}

const firefox = {
  command: async () => [await findGeckodriver(), `--websocket-port=${await freePort()}`],
  // Without this, Firefox ignores `services.settings.server`.
  prepare: async () => ({ MOZ_REMOTE_SETTINGS_DEVTOOLS: '1' }),
  capabilities: () => ({
    browserName: 'firefox',
    webSocketUrl: true,
    'moz:firefoxOptions': {
      binary: which.sync('firefox-esr'),
      args: ['-headless'],
      // The driver turns off updates and telemetry by itself.
      prefs: {
        'services.settings.server': 'data:,#remote-settings-dummy/v1',
        'network.proxy.allow_hijacking_localhost': true,
        'network.proxy.testing_localhost_is_secure_when_hijacked': true,
        'network.proxy.failover_direct': false,
        'intl.accept_languages': 'en-GB',
        'ui.useOverlayScrollbars': 1,
      },
    },
  }),
  /** Its windows are never as narrow as a phone, but their pages can be. */
  async resize(driver: WebDriver, viewport: Size) {
    const params = { context: await driver.getWindowHandle(), viewport };
    await (await driver.getBidi()).send({ method: 'browsingContext.setViewport', params });
  },
};

const webkit = {
  command: async () => ['WebKitWebDriver'],
  async prepare(home: string) {
    // The toolbar would keep a window wider than a phone.
    const styles = join(home, '.config/gtk-3.0');
    await mkdir(styles, { recursive: true });
    await writeFile(join(styles, 'gtk.css'), 'button { min-width: 0; padding: 0; margin: 0 }');
    return { LANG: 'C.UTF-8', NO_AT_BRIDGE: '1' };
  },
  capabilities: () => ({ browserName: 'MiniBrowser' }),
  async resize(driver: WebDriver, { width, height }: Size) {
    const toolbar = await driver.executeScript<number>('return outerHeight - innerHeight');
    await driver
      .manage()
      .window()
      .setRect({ x: 0, y: 0, width, height: height + toolbar });
  },
};

export const ENGINES = { Firefox: firefox, WebKit: webkit };
export type EngineName = keyof typeof ENGINES;

/** A browser with a home folder of its own, which sends every request to the proxy. */
export async function startEngine(name: EngineName, xDisplay: string, proxyAddress: string) {
  const engine = ENGINES[name];
  const [home, port] = [await makeTempFolder(), await freePort()];
  const env = { PATH: process.env.PATH, HOME: home, TMPDIR: home, DISPLAY: xDisplay };
  const [program, ...args] = await engine.command();
  const child = spawn(program, [...args, `--port=${port}`], {
    env: { ...env, ...(await engine.prepare(home)) },
    stdio: ['ignore', 'ignore', 'pipe'],
    // The browser's processes are then in a group that can be ended together.
    detached: true,
  });
  const ended = once(child, 'exit');
  let log = '';
  child.stderr.on('data', (chunk) => (log += chunk));

  async function stop() {
    if (child.exitCode === null && child.signalCode === null) process.kill(-child.pid!, 'SIGKILL');
    await ended;
    await rm(home, { recursive: true, force: true, maxRetries: 10 });
  }

  try {
    const url = `http://127.0.0.1:${port}`;
    await waitForServer(url, START_MS);
    const proxy = { proxyType: 'manual', httpProxy: proxyAddress, sslProxy: proxyAddress };
    const driver = await new Builder()
      .disableEnvironmentOverrides()
      .usingServer(url)
      .withCapabilities({ ...engine.capabilities(), proxy })
      .build();
    return { driver, resize: (size: Size) => engine.resize(driver, size), log: () => log, stop };
  } catch (cause) {
    await stop();
    throw new Error(`${name} did not start.\n${log}`, { cause });
  }
}
