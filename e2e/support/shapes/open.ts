import { extname } from 'node:path';
import react from '@vitejs/plugin-react';
import { build } from 'vite';

const ORIGIN = 'http://signage.test';
const TYPES = { '.js': 'text/javascript', '.css': 'text/css' };

let built;

/** Builds the page of boxes, once, and opens it. `/files/` leads to the project's own files. */
export async function openShapes(page) {
  built ??= build({
    configFile: false,
    logLevel: 'error',
    plugins: [react()],
    build: {
      write: false,
      target: 'chrome63',
      reportCompressedSize: false,
      rolldownOptions: { input: 'e2e/support/shapes/page.tsx' },
    },
  });
  const { output } = await built;
  const entry = output.find(({ isEntry }) => isEntry);
  const sheets = [...entry.viteMetadata.importedCss];
  const html = `<!doctype html><meta charset="utf-8"><body style="margin:0">
    ${sheets.map((sheet) => `<link rel="stylesheet" href="/${sheet}">`).join('')}
    <script type="module" src="/${entry.fileName}"></script>`;

  await page.route(`${ORIGIN}/**`, (route) => {
    const path = new URL(route.request().url()).pathname.slice(1);
    if (path.startsWith('files/')) return route.fulfill({ path: path.slice('files/'.length) });
    const file = output.find(({ fileName }) => fileName === path);
    if (!file) return route.fulfill({ contentType: 'text/html', body: path ? '' : html });
    const body = Buffer.from(file.code ?? file.source);
    return route.fulfill({ contentType: TYPES[extname(path)], body });
  });
  await page.goto(ORIGIN);
  await page.waitForFunction(() => 'draw' in window);
}
