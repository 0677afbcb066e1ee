import { childrenOf, compat, isTooNew } from '../../scripts/tasks/old-tv/support.ts';

// Playwright's own code in the page needs these.
const KEPT = ['globalThis', 'BigInt', 'BigInt64Array', 'BigUint64Array'];

/** Paths such as `['Array', 'prototype', 'at']`, for all that MDN says came after Chromium 63. */
function newerBuiltIns() {
  const owners = [...childrenOf(compat.api), ...childrenOf(compat.javascript.builtins)];
  return owners.flatMap(([owner, feature]) => {
    if (KEPT.includes(owner)) return [];
    if (isTooNew(feature)) return [[owner]];
    return childrenOf(feature)
      .filter(([, member]) => isTooNew(member))
      .flatMap(([name]) => [
        [owner, name.replace(/_static$/, '')],
        owner === 'Window' ? [name] : [owner, 'prototype', name],
      ]);
  });
}

export async function removeNewerBuiltIns(page) {
  await page.addInitScript((paths) => {
    for (const path of paths) {
      const name = path.pop();
      const holder = path.reduce((object, key) => object?.[key], window);
      if (holder) Reflect.deleteProperty(holder, name);
    }
  }, newerBuiltIns());
}

/** Makes the page read every zone but UTC by another's rules, or throw if it is given none. */
export async function spoilZoneRules(page, standIn?: string) {
  await page.addInitScript((zone = 'Nowhere/Unknown') => {
    const spoil = (options) =>
      options?.timeZone && options.timeZone !== 'UTC' ? { ...options, timeZone: zone } : options;
    Intl.DateTimeFormat = new Proxy(Intl.DateTimeFormat, {
      construct: (Format, [locale, options]) => new Format(locale, spoil(options)),
    });
  }, standIn);
}
