import { currentTakeovers } from '#shared/screens/current-takeovers.ts';
import type { UrgentMessage } from '#shared/screens/takeover.ts';
import type { Businesses } from '../businesses/service.ts';
import type { Feeds } from '../feeds/service.ts';
import { createBatcher } from '../platform/batcher.ts';
import { createCoalescer } from '../platform/coalesce.ts';
import type { Log } from '../platform/log.ts';
import { businessKeyOf } from '../transport/anonymous.ts';
import { createLiveRooms } from '../transport/live-rooms.ts';
import { claimsToBeScreen, type Sockets } from '../transport/sockets.ts';
import type { Takeovers } from './service.ts';

interface Dependencies {
  takeovers: Takeovers;
  feeds: Feeds;
  businesses: Businesses;
  log: Log;
}

/**
 * Tells anonymous displays of their business's public takeovers. They gather by the business's key,
 * since learning its id would cost each of them a read. Returns the function that stops it.
 */
export function servePublicTakeovers(
  { displays }: Sockets,
  dependencies: Dependencies,
): () => void {
  const { takeovers, feeds, businesses, log } = dependencies;
  const rooms = createLiveRooms(displays, {
    kind: 'takeovers',
    // A room remembers its list, of which some may have expired by the time that a newcomer asks.
    send: (to, messages: UrgentMessage[]) =>
      displays.to(to).emit('takeovers-changed', currentTakeovers(messages, Date.now())),
    log,
  });
  const runningIn = createBatcher(
    async (businessIds) => [...(await takeovers.listEach(businessIds))],
    ([businessId]) => businessId,
  );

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
    rooms.follow(socket, { businessId: key, about: 'public', read: () => read(key) });
  });

  const refreshing = createCoalescer(async (businessId) => {
    const business = await businesses.find(businessId);
    if (business) rooms.refresh(business.key);
  }, log);
  takeovers.events.on('changed', refreshing.request).on('uncertain', rooms.refresh);
  return refreshing.stop;
}
