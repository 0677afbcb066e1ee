import { isDeepStrictEqual } from 'node:util';
import type { Businesses } from '#server/identity/businesses/service.ts';
import { createBatcher } from '#server/platform/db/batcher.ts';
import { createCoalescer } from '#server/platform/db/coalesce.ts';
import { businessKeyOf } from '#server/platform/live/anonymous.ts';
import { businessesIn, businessRoom } from '#server/platform/live/rooms.ts';
import { createSnapshotRooms } from '#server/platform/live/snapshot-rooms.ts';
import { claimsToBeScreen, type Sockets } from '#server/platform/live/sockets.ts';
import type { Log } from '#server/platform/runtime/log.ts';
import type { Feeds } from '#server/signage/feeds/service.ts';
import { currentTakeovers } from '#shared/screens/current-takeovers.ts';
import type { UrgentMessage } from '#shared/screens/takeover.ts';
import type { Takeovers } from './service.ts';

interface Dependencies {
  takeovers: Takeovers;
  feeds: Feeds;
  businesses: Businesses;
  log: Log;
}

/**
 * Tells anonymous displays of their business's public takeovers. Thousands connect at once, so this
 * uses the room that they are in for their feed, and says nothing to a newcomer unless it must.
 * Returns the function that stops it.
 */
export function servePublicTakeovers(
  { displays }: Sockets,
  dependencies: Dependencies,
): () => void {
  const { takeovers, feeds, businesses, log } = dependencies;
  const rooms = createSnapshotRooms(displays, log, (to, messages: UrgentMessage[]) => {
    // A room remembers its list, of which some may have expired by the time that a newcomer asks.
    const current = currentTakeovers(messages, Date.now());
    const due = current.length > 0 ? to : to.filter(mayHoldOne);
    // To Socket.IO, an empty list means everyone.
    if (due.length > 0) displays.to(due).emit('takeovers-changed', current);
  });
  const runningIn = createBatcher(
    async (businessIds) => [...(await takeovers.listEach(businessIds))],
    ([businessId]) => businessId,
  );

  /** Any member of a room may. A newcomer says whether it does. */
  function mayHoldOne(roomOrSocketId: string): boolean {
    const newcomer = displays.sockets.get(roomOrSocketId);
    return !newcomer || newcomer.handshake.auth.hasTakeovers === true;
  }

  async function read(key: string): Promise<UrgentMessage[]> {
    const { businessId } = await feeds.publicSideOf(key);
    const [, running = []] = (await runningIn(businessId)) ?? [];
    return running
      .filter(({ isPublic }) => isPublic)
      .map(({ id, title, body, expiresAt }) => ({ id, title, body, expiresAt }));
  }

  // A display whose feed is limited to paired screens is refused before this, or disconnected.
  displays.on('connection', (socket) => {
    if (claimsToBeScreen(socket)) return;
    const key = businessKeyOf(socket);
    rooms.enter(socket, businessRoom(key), () => read(key));
  });

  const rereading = createCoalescer(async (key) => {
    const room = businessRoom(key);
    if (!displays.adapter.rooms.has(room)) return;
    const messages = await read(key);
    if (!isDeepStrictEqual(messages, rooms.snapshotOf(room))) rooms.publish(room, () => messages);
  }, log);
  const findingKey = createCoalescer(async (businessId) => {
    const business = await businesses.find(businessId);
    if (business) rereading.request(business.key);
  }, log);
  takeovers.events.on('changed', findingKey.request).on('uncertain', () => {
    for (const key of businessesIn(displays.adapter.rooms.keys())) rereading.request(key);
  });

  return () => {
    findingKey.stop();
    rereading.stop();
  };
}
