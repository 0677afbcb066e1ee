import type { Businesses } from '#server/identity/businesses/service.ts';
import { createBatcher } from '#server/platform/db/batcher.ts';
import { businessKeyOf, refreshByKey } from '#server/platform/live/anonymous.ts';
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

/** Tells anonymous displays of their business's public takeovers. Returns what stops it. */
export function servePublicTakeovers(
  { displayTopic }: Sockets,
  { takeovers, feeds, businesses, log }: Dependencies,
): () => void {
  const runningIn = createBatcher(
    async (businessIds) => [...(await takeovers.listEach(businessIds))],
    ([businessId]) => businessId,
  );

  // A room remembers its list, of which some may have expired by the time that a newcomer asks.
  const current = (messages: UrgentMessage[]): UrgentMessage[] =>
    currentTakeovers(messages, Date.now());

  const topic = displayTopic({
    name: 'takeovers',
    // A display whose feed is limited to paired screens is refused before this, or disconnected.
    onConnect: (socket) =>
      claimsToBeScreen(socket) ? undefined : { business: businessKeyOf(socket) },
    dependsOn: ({ business }) => [business],
    async read({ business }) {
      const [, running = []] = (await runningIn(await feeds.businessIdOf(business))) ?? [];
      return running
        .filter(({ isPublic }) => isPublic)
        .map(({ id, title, body, translations, expiresAt }) => ({
          id,
          title,
          body,
          translations,
          expiresAt,
        }));
    },
    send: (to, messages) => to.emit('takeovers-changed', current(messages)),
    // Thousands connect at once, and mostly there is nothing to say.
    isNewsTo: ({ handshake }, messages) =>
      current(messages).length > 0 || handshake.auth.hasTakeovers === true,
  });

  const findingKey = refreshByKey({ businesses, log }, topic.refresh);
  takeovers.events.on('changed', findingKey.request);
  return findingKey.stop;
}
