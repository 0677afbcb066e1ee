import { execFile } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { findFfmpeg } from '#server/platform/runtime/programs/find-ffmpeg.ts';
import type { Feed } from '#shared/feed/feed.ts';
import type { Media } from '#shared/media/media.ts';
import type { Shop } from '../start-shop.ts';

/** Three short announcements, and two videos in a row. Gives each item’s address by its title. */
export async function fillFeed(shop: Shop, folder: string): Promise<(title: string) => string> {
  const { ffmpeg } = await findFfmpeg(process.env.FFMPEG_PATH || undefined);
  const [feed] = await shop.call<Feed[]>('GET', '/api/feeds');
  const itemsPath = `/api/feeds/${feed?.id}/items`;

  async function upload(path: string): Promise<string> {
    const form = new FormData();
    form.set('file', new Blob([await readFile(path)]));
    return (await shop.call<Media>('POST', '/api/media', form)).url;
  }

  async function video(title: string, seconds: number): Promise<object> {
    const path = join(folder, `${title}.mp4`);
    const command = `-v error -f lavfi -i testsrc2=s=480x270:r=30:d=${seconds} -c:v libx264 -g 30`;
    await promisify(execFile)(ffmpeg, [...command.split(' '), path]);
    return { type: 'video', title, videoFile: await upload(path) };
  }

  const backgroundImage = await upload('e2e/fixtures/plain.jpg');
  const announcement = (title: string): object => ({
    type: 'announcement',
    title,
    body: 'Fresh from the oven at eight.',
    backgroundImage,
    durationSeconds: 3,
  });

  let items: Feed['items'] = [];
  for (const content of [
    announcement('Bread'),
    await video('Tour', 5),
    await video('Oven', 2),
    announcement('Buns'),
    announcement('Cake'),
  ]) {
    ({ items } = await shop.call<Feed>('POST', itemsPath, { content }));
  }
  return (title) => `${itemsPath}/${items.find(({ content }) => content.title === title)?.id}`;
}
