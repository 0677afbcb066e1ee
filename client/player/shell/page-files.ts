const ASSET = /\/assets\/[\w.-]+/g;

/** The built files that a page or style sheet names. Their names change with their content. */
export function assetsIn(text: string): string[] {
  return [...new Set(text.match(ASSET))].sort();
}

/** Asks the server itself, which also renews the browser's cached copy. */
export function fetchPage(path: string): Promise<Response> {
  // Chromium 63 has no `cache` option, and sends no cookies unless told to.
  const headers = { 'Cache-Control': 'max-age=0' };
  return fetch(path, { headers, credentials: 'same-origin', redirect: 'manual' });
}

/** Loads all that a page needs, fonts included, and lists it. Rejects if any is not to be had. */
export async function loadAssets(
  text: string,
  load = (path: string) => fetch(path, { credentials: 'same-origin' }),
): Promise<string[]> {
  const paths: string[] = [];
  for (const path of assetsIn(text)) {
    const response = await load(path);
    if (!response.ok) throw new Error(`${path} answered ${response.status}.`);
    const body = await response.text();
    paths.push(path, ...(path.endsWith('.css') ? await loadAssets(body, load) : []));
  }
  return paths;
}
