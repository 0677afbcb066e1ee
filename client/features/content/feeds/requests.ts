import { api } from '#client/data/http.ts';
import { parse } from '#shared/core/parse.ts';
import type { EditableFeed } from '#shared/feed/feed.ts';
import { feedSettingsSchema, newFeedSchema } from '#shared/feed/settings.ts';
import type { FeedSettings, NewFeed } from '#shared/feed/settings.ts';
import type { FeedStore } from '../feed-store.ts';

// Each reply goes to the store, since it may come before the socket tells of the same change.

export async function createFeed(store: FeedStore, fields: NewFeed): Promise<EditableFeed> {
  const feed = await api('POST /api/feeds', { body: parse(newFeedSchema, fields) });
  store.getState().learn(feed);
  return feed;
}

export async function changeFeed(
  store: FeedStore,
  feedId: string,
  settings: FeedSettings,
): Promise<void> {
  const body = parse(feedSettingsSchema, settings);
  store.getState().learn(await api('PATCH /api/feeds/:feedId', { feedId, body }));
}

export async function removeFeed(store: FeedStore, feedId: string): Promise<void> {
  await api('DELETE /api/feeds/:feedId', { feedId });
  store.getState().forget(feedId);
}
