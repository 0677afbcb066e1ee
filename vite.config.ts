import { constants } from 'node:zlib';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { compression, defineAlgorithm } from 'vite-plugin-compression2';
import { LICENCES_FILE, PAGE_FILES } from '#shared/protocol/pages.ts';
import { addCredits } from './scripts/tasks/add-credits.ts';

// The two levels above this take several seconds of every build.
const brotli = defineAlgorithm('brotliCompress', {
  params: { [constants.BROTLI_PARAM_QUALITY]: 9 },
});

// The player and the app both load these. One file is smaller than a dozen, which the player's
// size limit needs.
const COMMON = [
  /node_modules.(react|react-dom|scheduler|clsx)[\\/]/,
  /shared.(playback.(programme|in-shop)|schedule.(on-air|windows|zone)|feed.content-media)\.ts$/,
  /shared.(screens.(limits|opening-hours|current-takeovers)|shop.money|protocol.(events|pages|refusal))\.ts$/,
  /client.lib.(follow|socket)\.ts$/,
];

export default defineConfig({
  root: 'client',
  plugins: [
    react(),
    addCredits(),
    compression({ include: /^assets\/.+\.(js|css|svg)$/, algorithms: ['gzip', brotli] }),
  ],
  build: {
    outDir: '../dist/client',
    emptyOutDir: true,
    // The engine in 2019 television sets.
    target: 'chrome63',
    // Inlined fonts would need a looser content security policy.
    assetsInlineLimit: 0,
    license: { fileName: LICENCES_FILE },
    rolldownOptions: {
      input: [...new Set(Object.values(PAGE_FILES))].map((file) => `client/${file}`),
      output: {
        codeSplitting: {
          groups: [{ name: 'common', test: (id) => COMMON.some((path) => path.test(id)) }],
        },
      },
    },
  },
});
