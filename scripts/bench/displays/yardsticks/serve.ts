import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import { json } from 'node:stream/consumers';
import { MongoClient } from 'mongodb';
import { portOf } from '#server/platform/http/http-server.ts';
import type { Feed } from '#shared/feed/feed.ts';
import { diff, type Patch } from '#shared/protocol/patch.ts';

export interface Orders {
  databaseUri: string;
  feed: Feed;
  /** Whether raw ws sends only what an edit changed, as Vitrine does to a paired screen. */
  isPatched: boolean;
}

type Broadcast = (business: string, feed: Feed, patch?: Patch) => void;

/** The least that a signage server can do: one durable write for an edit, and one broadcast. */
export async function serveYardstick(
  attach: (server: Server, feed: Feed) => Broadcast,
): Promise<void> {
  const [{ databaseUri, feed, isPatched }] = (await once(process, 'message')) as [Orders];
  const client = new MongoClient(databaseUri, { writeConcern: { w: 'majority', journal: true } });
  const feeds = client.db().collection<{ _id: string; feed: Feed }>('feeds');

  async function edit({ business, title }: { business: string; title: string }): Promise<void> {
    const before = isPatched && structuredClone(feed);
    feed.revision += 1;
    if (feed.items[0]) feed.items[0].content.title = title;
    await feeds.replaceOne({ _id: business }, { feed }, { upsert: true });
    broadcast(business, feed, before ? diff(before, feed) : undefined);
  }

  const server = createServer((request, response) => {
    void json(request)
      .then((body) => edit(body as Parameters<typeof edit>[0]))
      .then(() => response.end());
  });
  const broadcast = attach(server, feed);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  process.once('disconnect', () => process.exit());
  process.send?.(portOf(server));
}
