import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { chromium } from '@playwright/test';
import which from 'which';
import { StartupError } from '#server/platform/runtime/startup-error.ts';
import { installFromDebian } from './debian.ts';

// The same engine without the browser's own interface, which takes much of each test's time.
const SHELL = 'chromium-headless-shell';
const NAMES = [SHELL, 'chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

export function chromiumOnPath(): string | undefined {
  return NAMES.map((name) => which.sync(name, { nothrow: true })).find(Boolean) ?? undefined;
}

function fromDebian(): string | undefined {
  const packages = [
    'chromium',
    SHELL,
    'fonts-noto-core',
    'fonts-noto-cjk',
    'fonts-noto-color-emoji',
  ];
  return installFromDebian('Chromium', packages) ? chromiumOnPath() : undefined;
}

function fromPlaywright(): string | undefined {
  const path = chromium.executablePath();
  if (existsSync(path)) return path;
  console.log('Downloading Chromium with Playwright...');
  const cli = 'node_modules/@playwright/test/cli.js';
  const args = [cli, 'install', '--no-shell', 'chromium'];
  return spawnSync(process.execPath, args, { stdio: 'inherit' }).status === 0 ? path : undefined;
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
