/** @jest-config-loader esbuild-register */
import type { Config } from 'jest';

const config: Config = {
  roots: ['shared', 'server', 'client', 'scripts'],
  testMatch: ['**/*.test.ts'],
  // It takes a minute and the registry, so it has its own command: `npm run check:install`.
  testPathIgnorePatterns: ['<rootDir>/scripts/tasks/install/'],
  transform: {
    '\\.[jt]sx?$': [
      '@swc/jest',
      { jsc: { target: 'es2022', transform: { react: { runtime: 'automatic' } } } },
    ],
  },
  moduleNameMapper: { '\\.css$': '<rootDir>/client/testing/style-sheet.cjs' },
  // These packages ship ES modules only, which jest cannot load until they are transformed.
  transformIgnorePatterns: ['/node_modules/(?!get-port/)'],
  globalSetup: './server/testing/start-database.ts',
  globalTeardown: './server/testing/stop-database.ts',
  testTimeout: 60_000,
  // One more than CI has cores, since many tests wait for a process to start or stop.
  maxWorkers: 3,
  testSequencer: './server/testing/slow-first.js',
};

export default config;
