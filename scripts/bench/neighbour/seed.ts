// One of each thing is made through the API. `fill` then copies it up to its limit.
import { readFile } from 'node:fs/promises';
import { withLifetime } from '#server/platform/runtime/lifetime.ts';
import {
  MAX_CHOICES,
  MAX_GROUPS,
  MAX_OPTION_SETS,
  MAX_PRODUCTS,
} from '#shared/catalogue/limits.ts';
import type { Product } from '#shared/catalogue/product.ts';
import type { Feed } from '#shared/feed/feed.ts';
import { MAX_INCLUSION_DEPTH, MAX_INCLUSIONS } from '#shared/feed/limits.ts';
import { MAX_API_TOKENS } from '#shared/identity/api-token.ts';
import { MAX_ZONES } from '#shared/layouts/limits.ts';
import type { Media } from '#shared/media/media.ts';
import { MAX_SHOPS, MAX_TAKEOVERS } from '#shared/screens/limits.ts';
import type { Shop } from '#shared/screens/shop.ts';
import { importList, signUp, type Owner } from '../owner.ts';
import { startShop } from '../start-shop.ts';
import { fill, type Filled } from './fill.ts';

/** The quiet business edits them in turn, so that one slow edit does not hold up the next. */
const QUIET_FEEDS = 5;
const BODY = 'The spring range arrives on Monday. Ask at the counter for a sample.';

export interface FeedIds {
  /** Every site's feed includes it. */
  news: string;
  /** It has as many inclusions as a feed may, as deep as they may go. */
  largest: string;
  /** The one that is copied. It has a menu board and an advert for a product. */
  site: string;
}

export interface Quiet {
  cookie: string;
  feeds: { itemPath: string; screenToken: string }[];
}

export interface Seeded extends Filled {
  cookie: string;
  shopIds: string[];
  productIds: string[];
  feedIds: FeedIds;
  quiet: Quiet;
}

/** Without the first `skipped` products. */
export function priceList(price: number, skipped = 0): string {
  const row = (_: unknown, n: number): string => `Cut ${n},Group ${n % MAX_GROUPS},${price}`;
  const rows = Array.from({ length: MAX_PRODUCTS }, row);
  return ['Name,Group,Price', ...rows.slice(skipped)].join('\n');
}

async function addFeed({ call }: Owner, name: string, contents: object[] = []): Promise<Feed> {
  let feed = await call<Feed>('POST', '/api/feeds', { name });
  for (const content of [{ type: 'notice', title: name, body: BODY }, ...contents])
    feed = await call<Feed>('POST', `/api/feeds/${feed.id}/items`, { content });
  return feed;
}

async function addFeeds(
  owner: Owner,
  backgroundImage: string,
  productId?: string,
): Promise<FeedIds> {
  const including = ({ id }: Feed): object => ({ type: 'feed', title: 'Included', feedId: id });
  const news = await addFeed(owner, 'News');
  let nested = news;
  for (let depth = 1; depth < MAX_INCLUSION_DEPTH; depth += 1)
    nested = await addFeed(owner, `Level ${depth}`, [including(nested)]);
  const parts = [nested];
  for (let count = MAX_INCLUSION_DEPTH; count < MAX_INCLUSIONS; count += 1)
    parts.push(await addFeed(owner, `Part ${count}`));
  const largest = await addFeed(owner, 'Largest', parts.map(including));
  const site = await addFeed(owner, 'Site', [
    including(news),
    { type: 'menu', title: 'Today', groups: ['Group 0'] },
    { type: 'announcement', title: 'Try it', body: BODY, backgroundImage, productId },
  ]);
  return { news: news.id, largest: largest.id, site: site.id };
}

async function addCatalogue(owner: Owner): Promise<string[]> {
  await importList(owner, priceList(4));
  const productIds = (await owner.call<Product[]>('GET', '/api/products')).map(({ id }) => id);
  const choices = Array.from({ length: MAX_CHOICES / MAX_OPTION_SETS }, (_, index) => ({
    name: `Sauce ${index}`,
    priceCents: index * 25,
  }));
  await owner.call('POST', '/api/option-sets', { name: 'Sauce', min: 0, max: 1, choices });
  await owner.call('POST', '/api/offers', { productIds: productIds.slice(0, 1), percentOff: 10 });
  return productIds;
}

async function addOthers({ call }: Owner, feedId: string): Promise<void> {
  const zones = Array.from({ length: MAX_ZONES }, (_, index) => ({
    feedId,
    x: index * 10,
    y: 0,
    width: index < MAX_ZONES - 1 ? 10 : 100 - index * 10,
    height: 100,
  }));
  await call('POST', '/api/layouts', { name: 'Columns', zones });
  await call('POST', '/api/screens', { name: 'Window' });
  for (let made = 0; made < MAX_API_TOKENS; made += 1)
    await call('POST', '/api/tokens', { name: `Till ${made}` });
  for (let made = 0; made < MAX_TAKEOVERS; made += 1)
    await call('POST', '/api/takeovers', { title: `Recall ${made}` });
}

async function addQuiet(url: string): Promise<Quiet> {
  const owner = await signUp(url, 'Quiet');
  const feeds = [];
  for (let made = 0; made < QUIET_FEEDS; made += 1) {
    const { id: feedId, name, items } = await addFeed(owner, `Window ${made}`);
    const { token } = await owner.call<{ token: string }>('POST', '/api/screens', { name, feedId });
    feeds.push({ itemPath: `/api/feeds/${feedId}/items/${items[0]?.id}`, screenToken: token });
  }
  return { cookie: owner.cookie, feeds };
}

/** Both businesses, in a product that is stopped afterwards. */
export async function seed(folder: string): Promise<Seeded> {
  const made = await withLifetime(async (lifetime) => {
    const owner = await startShop(folder, lifetime);
    for (let count = 2; count <= MAX_SHOPS; count += 1)
      await owner.call('POST', '/api/shops', { name: `Shop ${count}` });
    const shopIds = (await owner.call<Shop[]>('GET', '/api/shops')).map(({ id }) => id);
    const productIds = await addCatalogue(owner);
    const form = new FormData();
    form.set('file', new Blob([await readFile('e2e/fixtures/plain.jpg')]));
    const picture = await owner.call<Media>('POST', '/api/media', form);
    const feedIds = await addFeeds(owner, picture.url, productIds[0]);
    await addOthers(owner, feedIds.site);
    return { cookie: owner.cookie, shopIds, productIds, feedIds, quiet: await addQuiet(owner.url) };
  });
  return { ...made, ...(await fill(folder, made.feedIds.site, made.shopIds)) };
}
