import { createReadStream } from 'node:fs';
import type { APIRequestContext } from '@playwright/test';
import { MIN_DURATION_SECONDS } from '#shared/content/limits.ts';
import { THEME_IDS } from '#shared/content/themes.ts';
import type { Feed } from '#shared/feed/feed.ts';
import type { Media } from '#shared/media/media.ts';

export interface Editor {
  /** Gives the first item a new title, which it returns, and a new theme. */
  reword: () => Promise<string>;
  /** Removes the last item, and adds an image with a new file in its place. */
  replaceImage: () => Promise<void>;
}

/** Fills the signed-in business's feed with every type of item, and then edits it. */
export async function createEditor(api: APIRequestContext): Promise<Editor> {
  async function send<Reply>(method: string, path: string, body: object = {}): Promise<Reply> {
    const response = await api.fetch(`/api${path}`, { method, failOnStatusCode: true, ...body });
    return (await response.json()) as Reply;
  }

  async function upload(name: string): Promise<string> {
    const multipart = { file: createReadStream(`e2e/fixtures/${name}`) };
    return (await send<Media>('POST', '/media', { multipart })).url;
  }

  const [feed] = await send<[Feed]>('GET', '/feeds');
  const itemsPath = `/feeds/${feed.id}/items`;
  const timed = { title: 'Offer', durationSeconds: MIN_DURATION_SECONDS };

  async function add(content: object): Promise<string> {
    const { items } = await send<Feed>('POST', itemsPath, { data: { content } });
    return items.at(-1)?.id ?? '';
  }
  const addImage = async (): Promise<string> =>
    add({ type: 'image', imageFile: await upload('plain.jpg'), ...timed });
  const addVideo = async (name: string): Promise<string> =>
    add({ type: 'video', videoFile: await upload(name), title: 'Tour' });

  for (const { id } of feed.items) await send('DELETE', `${itemsPath}/${id}`);
  const words = { body: 'Two for one', backgroundImage: await upload('still.webp'), ...timed };
  const firstId = await add({ type: 'announcement', ...words });
  await addImage();
  await addVideo('h264-faststart.mp4');
  await addVideo('vp9.webm');
  // The first theme is the default, which the first item has.
  for (const theme of THEME_IDS.slice(1)) await add({ type: 'announcement', theme, ...words });
  let lastId = await addImage();
  let edits = 0;

  return {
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
