import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { LICENCES_FILE, PAGE_FILES } from '#shared/protocol/pages.ts';
import { addCredits } from './scripts/tasks/add-credits.ts';

export default defineConfig({
  root: 'client',
  plugins: [react(), addCredits()],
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
    },
  },
});
