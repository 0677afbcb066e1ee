import type { Page } from '@playwright/test';
import type { Feed } from '#shared/feed/feed.ts';
import { SCREEN_PATH } from '#shared/protocol/pages.ts';
import type { ScreenLink } from '#shared/screens/screen.ts';
import { FEED_DRIVER, itemsOnAir, playItems, playStep, ZONES_DRIVER } from './driver.ts';
import type { Editor } from './editor.ts';
import type { Scene } from './soak.ts';

const LONGEST_CATCH_UP = 200;
const MESSAGE =
  'The number 12 bus is diverted until Friday, and stops outside the library instead.';

async function playUntilShown(words: string, playOn: () => Promise<string>): Promise<void> {
  for (let waited = 0; !(await playOn()).includes(words); waited += 1) {
    if (waited > LONGEST_CATCH_UP) throw new Error('An edit never reached the player.');
  }
}

/**
 * Each reconnection takes the skipping clock back to the server's time, so a long loop may not come
 * round to a given item. That every zone moves on is what shows that the edit has arrived.
 */
async function playUntilAllChange(page: Page, edit: () => Promise<void>): Promise<void> {
  const resting = new Set(await itemsOnAir(page));
  await edit();
  for (let waited = 0; resting.size > 0; waited += 1) {
    if (waited > LONGEST_CATCH_UP) throw new Error('A zone never left its first item.');
    await playStep(page);
    const onAir = await itemsOnAir(page);
    for (const id of resting) if (!onAir.includes(id)) resting.delete(id);
  }
}

async function editFeed({ reword, replaceImage }: Editor): Promise<number> {
  await reword();
  await replaceImage();
  return 3;
}

/** The main feed, on a display that is opened by business name. */
async function oneFeed(editor: Editor): Promise<Scene> {
  return {
    url: editor.displayPath,
    driver: `window.pagesById = ${JSON.stringify(editor.pages)};${FEED_DRIVER}`,
    edit: () => editFeed(editor),
    async atRest(page, measure) {
      await playUntilShown(await editor.reword(), () => playItems(page, 1));
      return measure();
    },
  };
}

/** A paired screen with that feed in the largest of three zones, above a full strip. */
async function threeZones(editor: Editor): Promise<Scene> {
  const { send, create, add, addImage, addVideo } = editor;
  const [side, band] = [
    await create('/feeds', { name: 'Side' }),
    await create('/feeds', { name: 'Band' }),
  ];
  await addImage(side);
  await addVideo('h264-faststart.mp4', side);
  await add({ type: 'menu', groups: ['Bread'], style: 'photos' }, side);
  await add({ type: 'notice', body: 'Two for one' }, band);
  await add({ type: 'news', sourceId: editor.newsId }, band);

  const zonesAt = (divider: number): object[] => [
    { id: 'main', x: 0, y: 0, width: divider, height: 75, feedId: editor.feedId },
    { id: 'side', x: divider, y: 0, width: 100 - divider, height: 100, feedId: side },
    { id: 'band', x: 0, y: 75, width: divider, height: 25, feedId: band },
  ];
  const strip = { hasLogo: true, hasClock: true, hasDate: true, sourceId: editor.newsId };
  const layoutId = await create('/layouts', { name: 'Soak', zones: zonesAt(70), strip });
  const { token } = await send<ScreenLink>('POST', '/screens', {
    data: { name: 'Soak', layoutId },
  });
  const moveDivider = (to: number): Promise<unknown> =>
    send('PATCH', `/layouts/${layoutId}`, { data: { zones: zonesAt(to) } });

  let rounds = 0;
  let messageId: string | undefined;
  async function say(text?: string): Promise<void> {
    if (messageId) await send('DELETE', `/messages/${messageId}`);
    messageId = text && (await create('/messages', { text }));
  }

  /** Of all but each zone's first item. */
  async function setStatus(status: string): Promise<void> {
    for (const feedId of [editor.feedId, side, band]) {
      const { items } = await send<Feed>('GET', `/feeds/${feedId}`);
      for (const { id } of items.slice(1))
        await send('PATCH', `/feeds/${feedId}/items/${id}`, { data: { status } });
    }
  }

  return {
    url: `${SCREEN_PATH}#${token}`,
    driver: ZONES_DRIVER,
    async edit() {
      rounds += 1;
      await moveDivider(65 + (rounds % 10));
      await say(rounds % 2 === 0 ? `${rounds}. ${MESSAGE}` : undefined);
      return 2 + (await editFeed(editor));
    },
    async atRest(page, measure) {
      await setStatus('paused');
      await moveDivider(70);
      await say(`At rest. ${MESSAGE}`);
      const catchUp = async (): Promise<void> =>
        playUntilShown(await editor.reword(), () => playStep(page));
      await playUntilShown('At rest', () => playStep(page));
      await catchUp();
      // React keeps its last tree but one, which may still hold the items that have just left.
      await page.waitForSelector('[data-phase=leaving]', { state: 'detached' });
      await catchUp();
      const figures = await measure();
      await playUntilAllChange(page, () => setStatus('active'));
      return figures;
    },
  };
}

export const SCENES = { feed: oneFeed, zones: threeZones };
