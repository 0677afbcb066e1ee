import { constants } from 'node:zlib';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { compression, defineAlgorithm } from 'vite-plugin-compression2';
import { PAGE_FILES } from '#shared/protocol/pages.ts';
import { translations } from './scripts/tasks/messages/vite-plugin.ts';
import { dropSchemas, listParts, trimSocketIo } from './scripts/tasks/screen-plugins.ts';

// The two levels above this take several seconds of every build.
const brotli = defineAlgorithm('brotliCompress', {
  params: { [constants.BROTLI_PARAM_QUALITY]: 9 },
});

const { app, ...screens } = PAGE_FILES;

// The screens' pages are built apart from the app. Sharing would split the player into a dozen
// files, which together are larger than one.
export default defineConfig(({ mode }) => ({
  root: 'client',
  plugins: [
    mode === 'screens' && dropSchemas,
    translations({ hasShortKeys: mode === 'screens' }),
    react(),
    mode === 'screens' && [listParts, trimSocketIo],
    compression({ include: /^assets\/.+\.(js|json|css|svg)$/, algorithms: ['gzip', brotli] }),
  ],
  build: {
    outDir: '../dist/client',
    emptyOutDir: false,
    // The engine in 2019 television sets.
    target: 'chrome63',
    modulePreload: { polyfill: false },
    // Inlined fonts would need a looser content security policy.
    assetsInlineLimit: 0,
    license: { fileName: `${mode}-licences.md` },
    rolldownOptions: {
      input: (mode === 'screens' ? Object.values(screens) : [app]).map((file) => `client/${file}`),
    },
  },
}));
