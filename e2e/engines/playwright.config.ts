import { defineConfig } from '@playwright/test';
import base from '../../playwright.config.ts';

export default defineConfig({
  ...base,
  testDir: '.',
  testMatch: '*.engine.ts',
  // These browsers draw in software, and one of them can keep a core busy.
  workers: 2,
  timeout: 240_000,
  expect: { timeout: 30_000 },
  projects: undefined,
});
