import { defineConfig } from '@playwright/test';
import base from '../../playwright.config.ts';
import { buildReleased } from './released.ts';

// Here, so that the workers find it built.
buildReleased();

export default defineConfig(base, { testDir: '.', testMatch: '*.check.ts', timeout: 240_000 });
