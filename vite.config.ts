import { constants } from 'node:zlib';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { compression, defineAlgorithm } from 'vite-plugin-compression2';
import { PAGE_FILES } from '#shared/protocol/pages.ts';
import { translations } from './scripts/tasks/messages/vite-plugin.ts';
import {
  containerFallback,
  dropSchemas,
  listParts,
  preloadPhonePage,
  trimReact,
  trimSocketIo,
} from './scripts/tasks/screen-plugins.ts';

// The two levels above this take several seconds of every build.
const brotli = defineAlgorithm('brotliCompress', {
  params: { [constants.BROTLI_PARAM_QUALITY]: 9 },
});

const { app, phone, ...screens } = PAGE_FILES;
const PAGES: Partial<Record<string, string[]>> = {
  screens: Object.values(screens),
  phone: [phone],
};

const SAFARI = ['safari15.4', 'ios15.4'];
const PHONES = [...SAFARI, 'chrome108', 'firefox121'];

// The screens' pages and the phone's are each built apart from the app. Sharing would split the
// player into a dozen files, which together are larger than one.
export default defineConfig(({ mode }) => ({
  root: 'client',
  plugins: [
    mode === 'screens' && dropSchemas,
    translations({ hasShortKeys: mode in PAGES }),
    react(),
    mode === 'phone' && [preloadPhonePage, containerFallback],
    mode in PAGES && [listParts, trimReact, trimSocketIo],
    compression({ include: /^assets\/.+\.(js|json|css|svg)$/, algorithms: ['gzip', brotli] }),
  ],
  build: {
    outDir: '../dist/client',
    emptyOutDir: false,
    // Chromium 63 is the engine in 2019 television sets.
    target: mode === 'phone' ? PHONES : 'chrome63',
    // Style sheets get only the prefixes that these need, and Safari needs some that Chromium does not.
    cssTarget: mode === 'phone' ? PHONES : ['chrome63', ...SAFARI],
    // One request, and the rules keep their order whichever part comes first.
    cssCodeSplit: mode !== 'phone',
    modulePreload: { polyfill: false },
    // Inlined fonts would need a looser content security policy.
    assetsInlineLimit: 0,
    license: { fileName: `${mode}-licences.md` },
    rolldownOptions: {
      input: (PAGES[mode] ?? [app]).map((file) => `client/${file}`),
    },
  },
}));
