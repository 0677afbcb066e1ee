import { listedFilesIn } from '#shared/protocol/listed-files.ts';
import { within } from './retry.ts';

/** A request that hangs is not waited for any longer than this. */
export const REQUEST_PATIENCE_MS = 20_000;

/** The names of the lists that this page has needed, which a new build of it will need too. */
export const listsInUse = new Set<string>();

/** Leaves the file in the browser's cache, and gives its text. */
export async function fetchAsset(path: string): Promise<string> {
  const response = await fetch(path, { credentials: 'same-origin' });
  if (!response.ok) throw new Error(`${path} answered ${response.status}.`);
  return response.text();
}

function addStyleSheet(href: string): Promise<unknown> {
  const link = document.createElement('link');
  return new Promise((onload, onerror) => {
    document.head.append(Object.assign(link, { rel: 'stylesheet', href, onload, onerror }));
  });
}

/** Imports the code that the page lists under this name, with its styles. It can be tried again. */
export async function importListed<Code>(name: string, load: () => Promise<Code>): Promise<Code> {
  listsInUse.add(name);
  const paths = listedFilesIn(document.head.innerHTML, [name]);
  // A browser never tries a failed import again, so the files are fetched first.
  await within(REQUEST_PATIENCE_MS, Promise.all(paths.map(fetchAsset)));
  const code = await load();
  await Promise.all(paths.filter((path) => path.endsWith('.css')).map(addStyleSheet));
  return code;
}
