import { createClient } from './client.ts';

export const addScreen = (owner, fields = {}) =>
  owner.ok('POST', '/api/screens', { name: 'Window', ...fields });

const shopCounts = new WeakMap();

/** Two shops cannot share a name, so an owner's later ones are numbered. */
export function addShop(owner, fields = {}) {
  const count = (shopCounts.get(owner) ?? 0) + ('name' in fields ? 0 : 1);
  shopCounts.set(owner, count);
  const name = count > 1 ? `Market Street ${count}` : 'Market Street';
  return owner.ok('POST', '/api/shops', { name, ...fields });
}

export const addFeed = (owner, name = 'Counter') => owner.ok('POST', '/api/feeds', { name });

/** One row, unless the fields say otherwise. */
export const addWall = (owner, screens, fields = {}) =>
  owner.ok('POST', '/api/walls', {
    name: 'Counter',
    columns: screens.length,
    rows: 1,
    screenIds: screens.map(({ id }) => id),
    ...fields,
  });

export const screenOf = async (owner, id) =>
  (await owner.ok('GET', '/api/screens')).find((screen) => screen.id === id);

/** What a TV does on opening the pairing page. */
export async function showCode(url) {
  const tv = createClient(url);
  const pairing = await tv.ok('POST', '/api/pairings');
  const bearer = { authorization: `Bearer ${pairing.token}` };
  const status = async () =>
    (await tv.request('GET', '/api/pairings/current', undefined, bearer)).body.status;
  return { ...pairing, status };
}

export function reportOn(feed, fields = {}) {
  return {
    feed: { id: feed.id, revision: feed.revision },
    downloads: { held: 1, total: 1, isStreaming: false },
    showing: 'item',
    itemId: feed.items[0]?.id ?? null,
    width: 1920,
    height: 1080,
    build: 'test',
    lastError: null,
    ...fields,
  };
}
