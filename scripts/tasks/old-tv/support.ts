import { createRequire } from 'node:module';
import type { CompatData, Identifier } from '@mdn/browser-compat-data';

/** The engine in 2019 television sets. */
export const OLDEST_CHROMIUM = 63;

// The package is one JSON file, which Node 20 imports only with a warning.
export const compat = createRequire(import.meta.url)('@mdn/browser-compat-data') as CompatData;

export function childrenOf(parent: Identifier | undefined): [string, Identifier][] {
  const entries = Object.entries(parent ?? {});
  return entries.filter((entry): entry is [string, Identifier] => entry[0] !== '__compat');
}

/** Whether MDN knows of the feature, and says that the old engine lacks it under this name. */
export function isTooNew(feature: Identifier | undefined): boolean {
  const support = feature?.__compat?.support.chrome;
  if (!support) return false;
  return ![support].flat().some(({ version_added, prefix, alternative_name, flags }) => {
    if (!version_added || prefix || alternative_name || flags) return false;
    // "≤80" means that nobody has looked further back.
    return version_added.startsWith('≤') || Number(version_added) <= OLDEST_CHROMIUM;
  });
}
