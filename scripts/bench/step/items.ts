import { execFile } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { findFfmpeg } from '#server/platform/runtime/programs/find-ffmpeg.ts';
import type { Feed } from '#shared/feed/feed.ts';
import type { Media } from '#shared/media/media.ts';
import type { Shop } from '../start-shop.ts';

/** Adds the items to the feed, and gives each one’s address by its title. */
type AddItems = () => Promise<(title: string) => string>;

/** Uploads the files of three short announcements, and perhaps of two videos in a row. */
export async function prepareItems(
  shop: Shop,
  folder: string,
  feedId: string,
  hasVideos: boolean,
): Promise<AddItems> {
  const { ffmpeg } = await findFfmpeg(process.env.FFMPEG_PATH || undefined);
  const itemsPath = `/api/feeds/${feedId}/items`;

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

  const contents = [
    announcement('Bread'),
    ...(hasVideos ? [await video('Tour', 5), await video('Oven', 2)] : []),
    announcement('Buns'),
    announcement('Cake'),
  ];

  return async () => {
    let items: Feed['items'] = [];
    for (const content of contents) {
      ({ items } = await shop.call<Feed>('POST', itemsPath, { content }));
    }
    return (title) => `${itemsPath}/${items.find(({ content }) => content.title === title)?.id}`;
  };
}
