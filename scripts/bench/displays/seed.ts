import { readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import pLimit from 'p-limit';
import { withLifetime } from '#server/platform/lifetime.ts';
import type { Feed } from '#shared/feed/feed.ts';
import type { Media } from '#shared/media/media.ts';
import type { ScreenLink } from '#shared/screens/screen.ts';
import { startBuilt } from '../../tasks/start-built.ts';
import { signUp, type Owner } from '../owner.ts';

// Together, a feed of about 5 kB.
const ITEMS = 8;
const BODY =
  'Sourdough, rye and seeded loaves come out of the oven at eight, and again at noon. ' +
  'Order by four and collect the next morning.';

export interface Business {
  name: string;
  cookie: string;
  /** Of the item that is edited. */
  itemPath: string;
  screenTokens: string[];
}

/** Fills a new feed, and returns the address of its first item. */
export async function addAnnouncements(owner: Owner, count: number): Promise<string> {
  const form = new FormData();
  form.set('file', new Blob([await readFile('e2e/fixtures/plain.jpg')]));
  const { url } = await owner.call<Media>('POST', '/api/media', form);
  let [feed] = await owner.call<Feed[]>('GET', '/api/feeds');
  for (let made = 0; made < count; made += 1) {
    const content = { type: 'announcement', title: 'Bread', body: BODY, backgroundImage: url };
    feed = await owner.call<Feed>('POST', `/api/feeds/${feed?.id}/items`, { content });
  }
  return `/api/feeds/${feed?.id}/items/${feed?.items[0]?.id}`;
}

function inParallel<Result>(
  count: number,
  make: (index: number) => Promise<Result>,
): Promise<Result[]> {
  const limit = pLimit(4);
  return Promise.all(Array.from({ length: count }, (_, index) => limit(() => make(index))));
}

async function openBusiness(url: string, name: string, screens: number): Promise<Business> {
  const owner = await signUp(url, name);
  const itemPath = await addAnnouncements(owner, ITEMS);
  const links = await inParallel(screens, (index) =>
    owner.call<ScreenLink>('POST', '/api/screens', { name: `Screen ${index}` }),
  );
  return { name, cookie: owner.cookie, itemPath, screenTokens: links.map(({ token }) => token) };
}

/** Makes businesses in `folder` through the API, as their owners would. */
export async function seed(folder: string, count: number, screens: number): Promise<Business[]> {
  // They all sign up from one address. What is measured afterwards runs without this setting.
  const settings = join(folder, '.env');
  await writeFile(settings, `SIGN_UPS_PER_HOUR=${count}`);
  return withLifetime(async (lifetime) => {
    lifetime.onEnd(() => rm(settings));
    const url = (await startBuilt(folder, lifetime)).printed('Open');
    return inParallel(count, (index) => openBusiness(url, `Bakery ${index}`, screens));
  });
}
