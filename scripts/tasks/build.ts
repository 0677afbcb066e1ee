import { rm } from 'node:fs/promises';
import { build as bundle } from 'esbuild';
import { build as bundleClient } from 'vite';
import { LICENCES_FILE, RESCUE_FILE, SERVICE_WORKER_FILE } from '#shared/protocol/pages.ts';
import { writeLicences } from './write-licences.ts';

// A value left in the shell would otherwise give screens React's slow development build.
process.env.NODE_ENV = 'production';

await rm('dist', { recursive: true, force: true });
await bundle({
  entryPoints: ['server/app/main.ts', 'server/signage/sources/parsing/parse-source.ts'],
  entryNames: '[name]',
  outdir: 'dist/server',
  bundle: true,
  packages: 'external',
  // The same library, less the script that downloads MongoDB into whatever project installs it.
  alias: { 'mongodb-memory-server': 'mongodb-memory-server-core' },
  platform: 'node',
  format: 'esm',
  target: 'node20',
});

const MODES = ['app', 'screens', 'phone'];
for (const mode of MODES)
  await bundleClient({ configFile: 'vite.config.ts', logLevel: 'warn', mode });
const licenceLists = MODES.map((mode) => `dist/client/${mode}-licences.md`);
await writeLicences(`dist/client/${LICENCES_FILE}`, licenceLists);

// These stand alone, as classic scripts under fixed names.
for (const [source, file] of [
  ['service-worker.ts', SERVICE_WORKER_FILE],
  ['rescue.ts', RESCUE_FILE],
]) {
  await bundle({
    entryPoints: [`client/player/shell/${source}`],
    outfile: `dist/client/${file}`,
    bundle: true,
    minify: true,
    target: 'chrome63',
  });
}
