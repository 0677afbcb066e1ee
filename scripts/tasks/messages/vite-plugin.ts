import { createHash } from 'node:crypto';
import { basename } from 'node:path';
import compile from 'icu-minify/compile';
import MagicString from 'magic-string';
import type { Plugin, Rolldown } from 'vite';
import { readEntries, readTranslations, TRANSLATED } from '#server/platform/runtime/languages.ts';
import { CONTEXT } from '#shared/core/message.ts';
import { refuseFaults } from './faults.ts';
import { findMessages } from './find-messages.ts';

const NO_COMPILER = '\0no-compiler';
const KEY_LENGTH = 4;

function chunksOf(
  entry: Rolldown.OutputChunk,
  bundle: Rolldown.OutputBundle,
): Rolldown.OutputChunk[] {
  // A set's loop also visits what is added during it.
  const chunks = new Set([entry]);
  for (const { imports, dynamicImports } of chunks) {
    for (const name of [...imports, ...dynamicImports])
      if (bundle[name]?.type === 'chunk') chunks.add(bundle[name]);
  }
  return [...chunks];
}

/**
 * Compiles the English where it stands in the code. Each page gets a file for each language, with
 * only the messages that it can show, and names them in its head. With `hasShortKeys`, a file does not
 * repeat the English, which is worth a kilobyte to a screen.
 */
export function translations({ hasShortKeys = false } = {}): Plugin {
  const sourcesByKey = new Map<string, string>();
  const sourcesByModule = new Map<string, string[]>();
  let emit: (name: string, source: string) => string;

  function keyOf(source: string): string {
    if (!hasShortKeys) return source;
    const key = createHash('sha256').update(source).digest('base64url').slice(0, KEY_LENGTH);
    const other = sourcesByKey.get(key) ?? source;
    if (other !== source) throw new Error(`“${source}” and “${other}” share a key. Reword one.`);
    sourcesByKey.set(key, source);
    return key;
  }

  function fileFor(
    language: string,
    page: Rolldown.OutputChunk,
    bundle: Rolldown.OutputBundle,
  ): string {
    const all = readTranslations(language);
    const sources = chunksOf(page, bundle).flatMap(({ moduleIds, code }) =>
      moduleIds
        .flatMap((id) => sourcesByModule.get(id) ?? [])
        // A short key stands in the code as it is, unless the bundler found the message unused.
        .filter((source) => !hasShortKeys || code.includes(keyOf(source))),
    );
    const used = Object.fromEntries(sources.sort().map((source) => [keyOf(source), all[source]]));
    return emit(`words-${language}.json`, JSON.stringify(used));
  }

  return {
    name: 'translations',
    enforce: 'pre',
    // What is left to compile in a browser is plain text, which compiles to itself.
    resolveId: (id) => (id === 'icu-minify/compile' ? NO_COMPILER : null),
    load: (id) => (id === NO_COMPILER ? 'export default (text) => text;' : null),

    buildStart() {
      for (const language of TRANSLATED) refuseFaults(language, readEntries(language));
    },

    transform(code, id) {
      if (!/\.tsx?$/.test(id) || id.includes('node_modules')) return null;
      const uses = findMessages(id, code);
      sourcesByModule.set(
        id,
        uses.map(({ source }) => source),
      );
      const edited = new MagicString(code);
      for (const { source, start, end } of uses.filter(
        ({ source }) => hasShortKeys || /[{<]/.test(source),
      ))
        edited.overwrite(
          start,
          end,
          JSON.stringify([keyOf(source), compile(source.replace(CONTEXT, ''))]),
        );
      return edited.hasChanged() ? { code: edited.toString(), map: edited.generateMap() } : null;
    },

    renderStart() {
      emit = (name, source) => this.getFileName(this.emitFile({ type: 'asset', name, source }));
    },

    transformIndexHtml: (_html, { bundle, chunk }) =>
      TRANSLATED.map((language) => {
        // Without its folder, or it would count among the files that the page always loads.
        const content =
          bundle && chunk ? basename(fileFor(language, chunk, bundle)) : `${language}.json`;
        return { tag: 'meta', attrs: { name: `words-${language}`, content }, injectTo: 'head' };
      }),

    configureServer({ middlewares }) {
      for (const language of TRANSLATED) {
        middlewares.use(`/assets/${language}.json`, (_request, response) => {
          response.end(JSON.stringify(readTranslations(language)));
        });
      }
    },
  };
}
