import { createReadStream } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import type { APIRequestContext } from '@playwright/test';
import { CONTENT_TYPES, durationOf } from '#shared/content/content.ts';
import { MIN_DURATION_SECONDS } from '#shared/content/limits.ts';
import { THEME_IDS } from '#shared/content/themes.ts';
import type { Feed } from '#shared/feed/feed.ts';
import type { Media } from '#shared/media/media.ts';
import { PAGE_MS } from './driver.ts';

export interface Editor {
  send: <Reply>(method: string, path: string, body?: object) => Promise<Reply>;
  /** These four give the new thing's id. */
  create: (path: string, data: object) => Promise<string>;
  add: (content: object, feedId: string) => Promise<string>;
  addImage: (feedId: string) => Promise<string>;
  addVideo: (fixture: string, feedId: string) => Promise<string>;
  feedId: string;
  newsId: string;
  displayPath: string;
  /** How many pages each item but a video has, by its id on a display. */
  pages: Record<string, number>;
  /** Gives the first item a new title, which it returns, and a new theme. */
  reword: () => Promise<string>;
  /** Removes the last item, and adds an image with a new file in its place. */
  replaceImage: () => Promise<void>;
}

/** Fills the signed-in business's feed with every type of item, and then edits it. */
export async function createEditor(api: APIRequestContext, siteUrl: string): Promise<Editor> {
  async function send<Reply>(method: string, path: string, body: object = {}): Promise<Reply> {
    const response = await api.fetch(`/api${path}`, { method, failOnStatusCode: true, ...body });
    return (response.status() === 204 ? undefined : await response.json()) as Reply;
  }

  async function upload(name: string): Promise<string> {
    const multipart = { file: createReadStream(`e2e/fixtures/${name}`) };
    const { id, url } = await send<Media>('POST', '/media', { multipart });
    while ((await send<Media>('GET', `/media/${id}`)).status === 'processing') await sleep(100);
    return url;
  }

  const create = async (path: string, data: object): Promise<string> =>
    (await send<{ id: string }>('POST', path, { data })).id;

  const [feed] = await send<[Feed]>('GET', '/feeds');
  const itemsPath = `/feeds/${feed.id}/items`;
  const timed = { title: 'Offer', durationSeconds: MIN_DURATION_SECONDS };

  async function add(content: object, feedId = feed.id): Promise<string> {
    const data = { content: 'videoFile' in content ? content : { ...timed, ...content } };
    const { items } = await send<Feed>('POST', `/feeds/${feedId}/items`, { data });
    return items.at(-1)?.id ?? '';
  }
  const addImage = async (feedId?: string): Promise<string> =>
    add({ type: 'image', imageFile: await upload('plain.jpg') }, feedId);
  const addVideo = async (name: string, feedId?: string): Promise<string> =>
    add({ type: 'video', videoFile: await upload(name), title: 'Tour' }, feedId);

  for (const { id } of feed.items) await send('DELETE', `${itemsPath}/${id}`);
  const words = { body: 'Two for one', backgroundImage: await upload('still.webp') };
  const firstId = await add({ type: 'announcement', ...words });
  await addImage();
  await addVideo('h264-faststart.mp4');
  await addVideo('vp9.webm');

  // The main feed has room for ten, so the rest come by inclusion.
  const feedId = await create('/feeds', { name: 'Included' });
  const rye = await create('/products', { name: 'Rye', group: 'Bread', priceCents: 450 });
  const offerId = await create('/offers', { productIds: [rye], percentOff: 10 });
  const calendar = await create('/sources', { kind: 'calendar', url: `${siteUrl}/calendar` });
  const news = await create('/sources', { kind: 'news', url: `${siteUrl}/news` });
  const others = [
    // The first theme is the default, which the first item has.
    ...THEME_IDS.slice(1).map((theme) => ({ type: 'announcement', theme, ...words })),
    { type: 'notice', link: 'example.com/menu' },
    { type: 'slideshow', images: [await upload('plain.jpg'), await upload('transparent.png')] },
    { type: 'document', documentFile: await upload('deck-3-pages.pdf') },
    { type: 'menu', groups: ['Bread'] },
    { type: 'offer', offerId },
    { type: 'web', url: siteUrl },
    { type: 'agenda', sourceId: calendar },
    { type: 'agenda', sourceId: calendar, face: 'room' },
    { type: 'news', sourceId: news },
  ];
  for (const content of others) await add(content, feedId);
  await send('POST', itemsPath, { data: { content: { type: 'feed', title: 'Included', feedId } } });
  let lastId = await addImage();
  let edits = 0;

  const displayPath = `/display/${encodeURIComponent(feed.businessName)}`;
  const { items } = await send<Feed>('GET', displayPath);
  const missing = CONTENT_TYPES.filter(
    (type) => type !== 'feed' && items.every(({ content }) => content.type !== type),
  );
  if (missing.length > 0) throw new Error(`The soak's loop has no ${missing.join(' or ')}.`);
  const pages = items.map(
    ({ id, content, media }) => [id, Math.ceil(durationOf(content, media) / PAGE_MS)] as const,
  );

  return {
    send,
    create,
    add,
    addImage,
    addVideo,
    feedId: feed.id,
    newsId: news,
    displayPath,
    pages: Object.fromEntries(pages.filter(([, count]) => Number.isFinite(count))),
    async reword() {
      edits += 1;
      const content = { title: `Offer ${edits}`, theme: THEME_IDS[edits % THEME_IDS.length] };
      await send('PATCH', `${itemsPath}/${firstId}`, { data: { content } });
      return content.title;
    },
    async replaceImage() {
      await send('DELETE', `${itemsPath}/${lastId}`);
      lastId = await addImage();
    },
  };
}
