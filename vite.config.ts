import { basename } from 'node:path';
import { constants } from 'node:zlib';
import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin } from 'vite';
import { compression, defineAlgorithm } from 'vite-plugin-compression2';
import { PAGE_FILES } from '#shared/protocol/pages.ts';
import { translations } from './scripts/tasks/messages/vite-plugin.ts';

// The two levels above this take several seconds of every build.
const brotli = defineAlgorithm('brotliCompress', {
  params: { [constants.BROTLI_PARAM_QUALITY]: 9 },
});

/** Lists each slide's own files in a screen's page, which fetches and keeps those that it uses. */
const listSlides: Plugin = {
  name: 'list-slides',
  enforce: 'pre',
  // Vite's own loader of those files is written with `import.meta`, which Chromium 63 cannot parse.
  load: (id) =>
    id === '\0vite/preload-helper.js' ? 'export const __vitePreload = (load) => load();' : null,
  transformIndexHtml(html, { bundle = {} }) {
    function filesOf(fileName: string): string[] {
      const chunk = bundle[fileName];
      if (chunk?.type !== 'chunk') return [];
      const styles = chunk.viteMetadata?.importedCss ?? [];
      return [fileName, ...styles, ...chunk.imports.flatMap(filesOf)];
    }
    return Object.values(bundle).flatMap((chunk) => {
      const source = chunk.type === 'chunk' && chunk.facadeModuleId;
      const type = source && /content-types\/([^/]+)\/slide\.tsx$/.exec(source)?.[1];
      if (!type) return [];
      const own = [...new Set(filesOf(chunk.fileName))].filter((file) => !html.includes(file));
      // Without their folder, or they would count among the files that the page always loads.
      const content = own.map((file) => basename(file)).join(' ');
      return { tag: 'meta', attrs: { name: `slide-${type}`, content }, injectTo: 'head' };
    });
  },
};

const { app, ...screens } = PAGE_FILES;

// The screens' pages are built apart from the app. Sharing would split the player into a dozen
// files, which together are larger than one.
export default defineConfig(({ mode }) => ({
  root: 'client',
  plugins: [
    translations(),
    react(),
    mode === 'screens' && listSlides,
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
