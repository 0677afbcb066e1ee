import { defineConfig } from '@playwright/test';
import { chromiumOnPath } from './scripts/tasks/find-chromium.ts';

export default defineConfig<{ hostName: string }>({
  testDir: 'e2e',
  testMatch: '**/*.test.ts',
  fullyParallel: true,
  // One more than CI has cores, since many tests wait for a video or a transition to end.
  workers: 3,
  forbidOnly: Boolean(process.env.CI),
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  projects: [
    { name: 'plain-http', grepInvert: /@secure-only/ },
    // A secure context, as https is: the player has its service worker and wake lock there.
    { name: 'localhost', grep: /@both-hosts|@secure-only/, use: { hostName: 'localhost' } },
  ],
  use: {
    locale: 'en-GB',
    launchOptions: {
      executablePath: process.env.CHROMIUM_PATH ?? chromiumOnPath(),
      // On a name other than localhost the browser withholds what a TV on plain http also lacks.
      args: ['--host-resolver-rules=MAP signage.test 127.0.0.1', '--disable-quic'],
    },
  },
});
