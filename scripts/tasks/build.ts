import { rm } from 'node:fs/promises';
import { build as bundleServer } from 'esbuild';
import { build as bundleClient } from 'vite';

// A value left in the shell would otherwise give screens React's slow development build.
process.env.NODE_ENV = 'production';

await rm('dist', { recursive: true, force: true });
await bundleServer({
  entryPoints: ['server/main.ts'],
  outfile: 'dist/server/main.js',
  bundle: true,
  packages: 'external',
  platform: 'node',
  format: 'esm',
  target: 'node20',
});
await bundleClient({ configFile: 'vite.config.ts', logLevel: 'warn' });
