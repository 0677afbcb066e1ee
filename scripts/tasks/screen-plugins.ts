// What the builds of the screens' and phones' pages do beyond the app's, to keep them small.
import { basename } from 'node:path';
import MagicString from 'magic-string';
import { parseSync, Visitor, type Plugin } from 'vite';

function listNameOf(source: string): string | undefined {
  if (source.endsWith('player/pairing/pair.tsx')) return 'pairing';
  if (source.endsWith('content-types/notice/link-code.tsx')) return 'qr-code';
  if (source.endsWith('content-types/ordering-code/part.tsx')) return 'ordering-code';
  if (source.endsWith('content-types/agenda/room-face.tsx')) return 'room';
  if (source.endsWith('content-types/menu/part.tsx')) return 'board';
  if (source.endsWith('content-types/offer/part.tsx')) return 'offer';
  if (source.endsWith('content-types/menu/selling.tsx')) return 'selling';
  if (source.endsWith('phone/link/socket.ts')) return 'socket';
  if (source.endsWith('phone/checkout/checkout.tsx')) return 'checkout';
  if (source.endsWith('phone/status/status-page.tsx')) return 'status';
  const slide = /content-types\/([^/]+)\/slide\.tsx$/.exec(source)?.[1];
  return slide ? `slide-${slide}` : /player\/([^/]+)\/part\.tsx$/.exec(source)?.[1];
}

/** Lists in a page the files of each part that it fetches only when it needs it. */
export const listParts: Plugin = {
  name: 'list-parts',
  enforce: 'pre',
  // Vite's own loader of those files is written with `import.meta`, which Chromium 63 cannot parse.
  load: (id) =>
    id === '\0vite/preload-helper.js' ? 'export const __vitePreload = (load) => load();' : null,
  // Vite would write that loader's own list of files in this mark's place.
  renderChunk: (code) => code.replaceAll(/__VITE_PRELOAD__\w*/g, '0'),
  transformIndexHtml(html, { bundle = {} }) {
    function filesOf(fileName: string): string[] {
      const chunk = bundle[fileName];
      if (chunk?.type !== 'chunk') return [];
      const styles = chunk.viteMetadata?.importedCss ?? [];
      return [fileName, ...styles, ...chunk.imports.flatMap(filesOf)];
    }
    return Object.values(bundle).flatMap((chunk) => {
      const name = chunk.type === 'chunk' && listNameOf(chunk.facadeModuleId ?? '');
      if (!name) return [];
      const own = [...new Set(filesOf(chunk.fileName))].filter((file) => !html.includes(file));
      // Without their folder, or they would count among the files that the page always loads.
      const content = own.map((file) => basename(file)).join(' ');
      return { tag: 'meta', attrs: { name, content }, injectTo: 'head' };
    });
  },
};

/** The phone's first script only asks for the menu. The code that draws it is to come meanwhile. */
export const preloadPhonePage: Plugin = {
  name: 'preload-phone-page',
  enforce: 'pre',
  transformIndexHtml(html, { bundle = {} }) {
    const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
    const page = chunks.find(({ moduleIds }) =>
      moduleIds.some((id) => id.endsWith('phone/page.tsx')),
    );
    return (page ? [page.fileName, ...page.imports] : [])
      .filter((file) => !html.includes(file))
      .map((file) => ({
        tag: 'link',
        attrs: { rel: 'modulepreload', crossorigin: true, href: `/${file}` },
        injectTo: 'head',
      }));
  },
};

/** Safari 15 has no container queries. On a phone, the screen's width is a fair stand-in. */
export const containerFallback: Plugin = {
  name: 'container-fallback',
  enforce: 'pre',
  transform(code, id) {
    if (!id.endsWith('.css')) return null;
    const queries = code.matchAll(/^@container [\w ]*(\(max-width: \w+\) \{$.*?^\})/gms);
    const copies = [...queries].map(([, rules]) => `@media ${rules}`).join('\n');
    if (!copies) return null;
    return { code: `${code}\n@supports not (container-type: size) {\n${copies}\n}`, map: null };
  },
};

/** Each file, and its exports. A screen uses WebSockets or polling, and sends and hears only JSON. */
const UNUSED_BY_SCREENS = {
  'engine.io-client/build/esm/transports/webtransport.js': ['WT'],
  'engine.io-parser/build/esm/contrib/base64-arraybuffer.js': ['decode'],
  'socket.io-parser/build/esm/binary.js': ['deconstructPacket', 'reconstructPacket'],
  'socket.io-parser/build/esm/is-binary.js': ['isBinary', 'hasBinary'],
};

/** Socket.IO's client has no build without WebTransport and binary data, so they are emptied. */
export const trimSocketIo: Plugin = {
  name: 'trim-socket-io',
  enforce: 'pre',
  load(id) {
    const [, names] = Object.entries(UNUSED_BY_SCREENS).find(([file]) => id.endsWith(file)) ?? [];
    return names?.map((name) => `export const ${name} = () => false;`).join('\n');
  },
};

/** Another React may call these functions for other ends. Read their callers before raising it. */
const TRIMMED_REACT = '19.2.9';

/** In each of React's files, the functions that only its exports for server-made pages lead to. */
const FOR_SERVER_RENDERING = {
  'react-dom/cjs/react-dom.production.js':
    'preconnect prefetchDNS preinit preinitModule preload preloadModule',
  'react-dom/cjs/react-dom-client.production.js': `preconnect prefetchDNS preinitScript
    preinitModuleScript preinitStyle preload preloadModule hydrateRoot prepareToHydrateHostInstance
    canHydrateInstance canHydrateTextInstance canHydrateHydrationBoundary`,
};

/** React's files are CommonJS, so the bundler cannot see that no page hydrates or preloads. */
export const trimReact: Plugin = {
  name: 'trim-react',
  enforce: 'pre',
  transform(code, id) {
    const [, names] =
      Object.entries(FOR_SERVER_RENDERING).find(([file]) => id.endsWith(file)) ?? [];
    if (!names) return null;
    if (!code.includes(`exports.version = "${TRIMMED_REACT}"`))
      throw new Error(`Only React ${TRIMMED_REACT} is known to work without: ${names}`);
    const edited = new MagicString(code);
    const { body } = parseSync(id, code).program;
    for (const name of names.split(/\s+/)) {
      const openings = [`function ${name}(`, `exports.${name} = function (`];
      const found = body.find(({ start }) => openings.some((it) => code.startsWith(it, start)));
      if (!found) throw new Error(`React no longer has the function ${name}.`);
      const opening = openings.find((it) => code.startsWith(it, found.start));
      edited.overwrite(found.start, found.end, `${opening}) { throw Error('trimmed'); };`);
    }
    return { code: edited.toString(), map: edited.generateMap() };
  },
};

/** A screen loads every type's descriptor, but names no type and checks content by `isPlayable`. */
export const dropSchemas: Plugin = {
  name: 'drop-schemas',
  enforce: 'pre',
  transform(code, id) {
    if (!/shared\/content\/[^/]+\/descriptor\.ts$/.test(id)) return null;
    const edited = new MagicString(code);
    new Visitor({
      Property({ key, value }) {
        if (key.type === 'Identifier' && ['schema', 'name'].includes(key.name))
          edited.overwrite(value.start, value.end, 'undefined');
      },
    }).visit(parseSync(id, code).program);
    return { code: edited.toString(), map: edited.generateMap() };
  },
};
