import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { chromium } from '@playwright/test';
import which from 'which';
import { StartupError } from '#server/platform/startup-error.ts';

// The same engine without the browser's own interface, which takes much of each test's time.
const SHELL = 'chromium-headless-shell';
const NAMES = [SHELL, 'chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

function succeeds(command: string, ...args: string[]): boolean {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  return spawnSync(command, args, { stdio: 'inherit', env }).status === 0;
}

export function chromiumOnPath(): string | undefined {
  return NAMES.map((name) => which.sync(name, { nothrow: true })).find(Boolean) ?? undefined;
}

function fromDebian(): string | undefined {
  if (process.getuid?.() !== 0 || !which.sync('apt-get', { nothrow: true })) return undefined;
  console.log('Installing Chromium with apt-get...');
  const packages = [
    'chromium',
    SHELL,
    'fonts-noto-core',
    'fonts-noto-cjk',
    'fonts-noto-color-emoji',
  ];
  const isInstalled =
    succeeds('apt-get', 'update', '-qq') &&
    succeeds('apt-get', 'install', '-y', '-q', '--no-install-recommends', ...packages);
  return isInstalled ? chromiumOnPath() : undefined;
}

function fromPlaywright(): string | undefined {
  const path = chromium.executablePath();
  if (existsSync(path)) return path;
  console.log('Downloading Chromium with Playwright...');
  const cli = 'node_modules/@playwright/test/cli.js';
  return succeeds(process.execPath, cli, 'install', '--no-shell', 'chromium') ? path : undefined;
}

export function findChromium(): string {
  const configured = process.env.CHROMIUM_PATH;
  const path = configured
    ? which.sync(configured, { nothrow: true })
    : (chromiumOnPath() ?? fromDebian() ?? fromPlaywright());
  if (path) return path;
  throw new StartupError(
    'Chromium was not found. Install Chromium or Chrome, or set CHROMIUM_PATH to the program.',
  );
}
