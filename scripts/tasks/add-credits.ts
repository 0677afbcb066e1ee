import { readFile } from 'node:fs/promises';
import type { Plugin } from 'vite';
import { LICENCES_FILE } from '#shared/protocol/pages.ts';

const NOTICES = [
  'CREDITS.md',
  'node_modules/@fontsource-variable/fraunces/LICENSE',
  'node_modules/@fontsource-variable/inter/LICENSE',
];

/** Vite lists the licences of bundled code. This adds the credits, and those of the fonts. */
export function addCredits(): Plugin {
  return {
    name: 'add-credits',
    generateBundle: {
      order: 'post',
      async handler(_options, bundle) {
        const licences = bundle[LICENCES_FILE];
        if (licences?.type !== 'asset') throw new Error(`The build made no ${LICENCES_FILE}.`);
        const notices = await Promise.all(NOTICES.map((path) => readFile(path, 'utf8')));
        licences.source = [...notices, licences.source].join('\n\n');
      },
    },
  };
}
